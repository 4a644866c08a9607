sidelong_library(import PUBLIC sim os PRIVATE FastFloat::fast_float nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB
                 lib::sodium lib::stb lib::zstd)
set_source_files_properties(tiled_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
