sidelong_library(server_app PUBLIC server_run web program
                 PRIVATE forwarding nlohmann_json::nlohmann_json spdlog::spdlog toml_reader)
sidelong_program(sidelong-server ${SIDELONG_ALLOCATOR} server_app)
