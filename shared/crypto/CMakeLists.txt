# `crypto` is the name of OpenSSL's library.
sidelong_library(cryptography PUBLIC net PRIVATE lib::sodium)
