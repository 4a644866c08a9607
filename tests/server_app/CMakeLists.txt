find_package(nlohmann_json REQUIRED)
sidelong_tests(server_app_tests server_app session nlohmann_json::nlohmann_json PkgConfig::httplib)
add_dependencies(server_app_tests sidelong-server sidelong-bots)
