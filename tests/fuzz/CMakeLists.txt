add_library(fuzz_targets STATIC file_targets.cpp inputs.cpp match_target.cpp network_targets.cpp text_targets.cpp
  web_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC rooms server_app session settings replay import cryptography web test_support)

add_executable(fuzz_tests inputs_test.cpp)
sidelong_test_program(fuzz_tests fuzz_targets)

# scripts/fuzz builds this with clang and runs it.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
endif()
