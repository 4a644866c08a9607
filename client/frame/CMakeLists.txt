sidelong_library(frame PUBLIC protocol)
