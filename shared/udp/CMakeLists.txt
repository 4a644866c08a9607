pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
sidelong_library(udp PUBLIC cryptography PRIVATE PkgConfig::enet PkgConfig::sodium)
