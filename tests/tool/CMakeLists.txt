sidelong_tests(tool_tests import canvas nlohmann_json::nlohmann_json pugixml::pugixml)
add_dependencies(tool_tests sidelong-level)
