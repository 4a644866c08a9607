sidelong_tests(web_tests web server_run session nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(web_tests sidelong-server)
