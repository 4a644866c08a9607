pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
sidelong_library(server_run PUBLIC rooms udp keys import PRIVATE PkgConfig::miniupnpc Threads::Threads)
