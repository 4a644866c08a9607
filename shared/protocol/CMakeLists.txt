find_package(cereal REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
sidelong_library(protocol PUBLIC sim cereal::cereal PRIVATE PkgConfig::sodium PkgConfig::zstd)
