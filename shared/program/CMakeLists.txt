find_package(CLI11 REQUIRED)
sidelong_library(program PUBLIC base bot import CLI11::CLI11)
