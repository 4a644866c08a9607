sidelong_library(simulated_match PUBLIC rooms session test_support)
target_compile_options(simulated_match PRIVATE -O1)
