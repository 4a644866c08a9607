sidelong_library(replay PUBLIC frame)
