sidelong_library(level_tool PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml program view
                 PUBLIC bot import)
sidelong_program(sidelong-level level_tool program)
set_source_files_properties(editor_project.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
