sidelong_library(udp PUBLIC cryptography PRIVATE lib::enet lib::sodium)
