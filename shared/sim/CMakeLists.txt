sidelong_library(sim PUBLIC level)
