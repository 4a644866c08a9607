sidelong_library(test_support PUBLIC sim os GTest::gmock rapidcheck)
target_compile_options(test_support PRIVATE -O0)
target_compile_definitions(test_support PUBLIC SIDELONG_BIN="${PROJECT_BINARY_DIR}/bin"
                                               SIDELONG_SOURCE="${PROJECT_SOURCE_DIR}")
