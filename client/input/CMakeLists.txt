pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
sidelong_library(input PUBLIC base PRIVATE PkgConfig::sdl2)
