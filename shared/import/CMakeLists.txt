sidelong_library(import PUBLIC sim)
