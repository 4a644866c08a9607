sidelong_library(settings PUBLIC input bot protocol PRIVATE toml_reader)
