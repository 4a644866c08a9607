sidelong_library(screens PUBLIC game settings view PRIVATE program)
