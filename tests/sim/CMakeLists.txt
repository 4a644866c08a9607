if(EMSCRIPTEN)
  # `scripts/web test` runs this with Node.js.
  add_executable(golden_tests EXCLUDE_FROM_ALL golden_test.cpp ../support/ascii_level.cpp)
  target_link_libraries(golden_tests PRIVATE sim GTest::gmock_main -sEXIT_RUNTIME)
else()
  sidelong_tests(sim_tests)
endif()
