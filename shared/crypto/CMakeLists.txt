pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
# `crypto` is the name of OpenSSL's library.
sidelong_library(cryptography PUBLIC net PRIVATE PkgConfig::sodium)
