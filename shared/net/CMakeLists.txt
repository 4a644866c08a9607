sidelong_library(net PUBLIC base PRIVATE Threads::Threads)
