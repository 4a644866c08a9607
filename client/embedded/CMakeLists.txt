sidelong_library(embedded PUBLIC game server_run)
