add_library(math INTERFACE)
