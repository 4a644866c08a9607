pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
sidelong_library(host PUBLIC protocol net bot records PRIVATE PkgConfig::sodium Threads::Threads)
