sidelong_tests(headless_tests server_run nlohmann_json::nlohmann_json)
add_dependencies(headless_tests sidelong-bots)
