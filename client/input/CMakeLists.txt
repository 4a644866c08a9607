sidelong_library(input PUBLIC base)
