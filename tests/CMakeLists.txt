if(WIN32)
  include(wine/portable_tests.cmake)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Links an executable with GoogleTest and the arguments, and registers its tests with the folder's `test_properties`.
function(sidelong_test_program name)
  target_link_libraries(${name} PRIVATE test_support GTest::gmock_main ${ARGN})
  # Optimising assertion macros triples the compile time and speeds up nothing under test.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600
                       ${test_properties})
endfunction()

# Makes the current folder's sources one test program, linked with the arguments.
function(sidelong_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  sidelong_test_program(${name} ${ARGN})
endfunction()

sidelong_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
