find_package(CLI11 REQUIRED)
add_library(program INTERFACE)
target_link_libraries(program INTERFACE base CLI11::CLI11)
