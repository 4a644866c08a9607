find_package(tomlplusplus REQUIRED)
sidelong_library(settings PUBLIC input bot protocol PRIVATE tomlplusplus::tomlplusplus)
