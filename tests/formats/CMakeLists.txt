find_package(nlohmann_json REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

add_library(format_samples STATIC conversation.cpp interface.cpp readings.cpp samples.cpp)
target_link_libraries(format_samples PUBLIC simulated_match replay settings server_app headless PkgConfig::sodium
                      PkgConfig::enet PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib)
target_compile_options(format_samples PRIVATE -O0)
add_dependencies(format_samples sidelong sidelong-server sidelong-bots sidelong-level)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(formats_tests ${tests})
sidelong_test_program(formats_tests format_samples)

add_executable(record_samples record_samples.cpp record_conversations.cpp)
target_link_libraries(record_samples PRIVATE format_samples)
target_compile_options(record_samples PRIVATE -O0)
set_target_properties(record_samples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
