add_library(sample_files STATIC conversation.cpp samples.cpp)
target_link_libraries(sample_files PUBLIC test_support host import cryptography lib::sodium)
target_compile_options(sample_files PRIVATE -O0)

add_library(format_samples STATIC interface.cpp readings.cpp)
target_link_libraries(format_samples PUBLIC sample_files simulated_match replay settings server_app headless PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(format_samples PRIVATE -O0)
add_dependencies(format_samples sidelong sidelong-server sidelong-bots sidelong-level)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER tests EXCLUDE REGEX first_client)
add_executable(formats_tests ${tests})
sidelong_test_program(formats_tests format_samples)

# This client uses ENet's own sockets, which shared/udp replaces in any program that holds it.
add_executable(first_client_tests first_client_test.cpp)
sidelong_test_program(first_client_tests sample_files lib::enet)
add_dependencies(first_client_tests sidelong-server)

add_executable(record_samples record_samples.cpp record_conversations.cpp)
target_link_libraries(record_samples PRIVATE format_samples)
target_compile_options(record_samples PRIVATE -O0)
set_target_properties(record_samples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
