find_package(tomlplusplus REQUIRED)
sidelong_library(settings PUBLIC input PRIVATE tomlplusplus::tomlplusplus)
