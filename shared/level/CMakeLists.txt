sidelong_library(level PUBLIC base math)
