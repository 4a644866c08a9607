find_package(benchmark REQUIRED)
add_executable(benchmarks benchmarks.cpp bots.cpp frames.cpp movers.cpp scaling.cpp ../bot/bot_match.cpp
  ../bot/courses.cpp)
target_link_libraries(benchmarks PRIVATE simulated_match import render view lib::sfml_graphics benchmark::benchmark_main)
target_compile_definitions(benchmarks PRIVATE SIDELONG_SOURCE="${PROJECT_SOURCE_DIR}")
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
