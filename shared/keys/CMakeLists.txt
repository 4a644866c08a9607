sidelong_library(keys PUBLIC cryptography)
