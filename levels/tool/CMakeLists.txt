find_package(pugixml REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
sidelong_library(level_tool PRIVATE pugixml::pugixml PkgConfig::stb view
                 PUBLIC bot import)
sidelong_program(sidelong-level level_tool program)
