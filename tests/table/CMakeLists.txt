sidelong_library(table PUBLIC host session test_support)
target_compile_options(table PRIVATE -O1)
