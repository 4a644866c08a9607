sidelong_library(forwarding PUBLIC os PRIVATE lib::miniupnpc)
