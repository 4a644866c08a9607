# The tests that need nothing of Linux, as one program beside the game's. test_windows.py runs it.

set(globs sim/*.cpp level/*.cpp levels/*.cpp os/*.cpp protocol/*.cpp settings/*.cpp import/*.cpp canvas/*.cpp input/*.cpp
    session/*.cpp simulated_match/*.cpp scenarios/*.cpp run/server_test.cpp net/address_test.cpp net/key_files_test.cpp
    net/secure_transport_test.cpp support/ascii_level.cpp support/extreme_levels.cpp)
file(GLOB sources CONFIGURE_DEPENDS ${globs})
add_executable(portable_tests ${sources})
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_target_properties(portable_tests PROPERTIES UNITY_BUILD_MODE GROUP RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(portable_tests PRIVATE server_run session replay settings canvas devices lan lib::sdl
                      rapidcheck::rapidcheck GTest::gmock_main)
target_compile_options(portable_tests PRIVATE -O0)
target_compile_definitions(portable_tests PRIVATE SIDELONG_SOURCE="${PROJECT_SOURCE_DIR}")
