find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
# Later versions of cpp-httplib call OpenSSL from the header, and do not tell pkg-config.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib libcrypto)
sidelong_library(server_app PUBLIC server_run program lan
                 PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog PkgConfig::httplib toml_reader)
sidelong_program(sidelong-server ${SIDELONG_ALLOCATOR} server_app)
