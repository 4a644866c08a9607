pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
sidelong_library(forwarding PUBLIC os PRIVATE PkgConfig::miniupnpc)
