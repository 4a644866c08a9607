sidelong_library(view PUBLIC assets frame)
