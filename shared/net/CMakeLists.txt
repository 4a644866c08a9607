pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
sidelong_library(net PUBLIC base PRIVATE PkgConfig::enet PkgConfig::sodium Threads::Threads)
