find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
sidelong_library(import PUBLIC sim PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB
                 PkgConfig::sodium PkgConfig::stb PkgConfig::zstd)
set_source_files_properties(tiled_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
