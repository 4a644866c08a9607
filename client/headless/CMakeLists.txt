find_package(nlohmann_json REQUIRED)
sidelong_library(headless PUBLIC session bot udp PRIVATE nlohmann_json::nlohmann_json)
sidelong_program(sidelong-bots ${SIDELONG_ALLOCATOR} headless program)
