pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
sidelong_library(toml_reader PUBLIC base PkgConfig::tomlplusplus)
