sidelong_library(rooms PUBLIC host)
