sidelong_library(assets PUBLIC canvas)
