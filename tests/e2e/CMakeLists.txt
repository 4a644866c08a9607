find_package(nlohmann_json REQUIRED)
sidelong_tests(e2e_tests game keys udp nlohmann_json::nlohmann_json)
add_dependencies(e2e_tests sidelong sidelong-server sidelong-level)
