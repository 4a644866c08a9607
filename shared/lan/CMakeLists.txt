sidelong_library(lan PUBLIC net)
