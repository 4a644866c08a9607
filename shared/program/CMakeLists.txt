sidelong_library(program PUBLIC base)
