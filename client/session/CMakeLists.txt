sidelong_library(session PUBLIC frame net)
