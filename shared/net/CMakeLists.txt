sidelong_library(net PUBLIC os)
