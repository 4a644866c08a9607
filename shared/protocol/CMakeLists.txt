find_package(cereal REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
sidelong_library(protocol PUBLIC sim cereal::cereal PRIVATE PkgConfig::sodium PkgConfig::zstd)
