find_package(CLI11 REQUIRED)
sidelong_library(level_tool PUBLIC import)
sidelong_program(sidelong-level level_tool CLI11::CLI11)
