pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
sidelong_library(server_run PUBLIC host records net import PRIVATE PkgConfig::miniupnpc Threads::Threads)
