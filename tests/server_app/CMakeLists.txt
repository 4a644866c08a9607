sidelong_tests(server_app_tests server_app session nlohmann_json::nlohmann_json)
add_dependencies(server_app_tests sidelong-server sidelong-bots)
