sidelong_library(audio PUBLIC assets frame)
