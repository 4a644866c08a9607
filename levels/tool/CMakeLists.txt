find_package(pugixml REQUIRED)
sidelong_library(level_tool PRIVATE pugixml::pugixml program view
                 PUBLIC bot import)
sidelong_program(sidelong-level level_tool program)
