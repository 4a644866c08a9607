sidelong_tests(tool_tests import canvas nlohmann_json::nlohmann_json)
add_dependencies(tool_tests sidelong-level)
