sidelong_library(server_run PUBLIC rooms udp keys import)
