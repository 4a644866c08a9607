sidelong_library(toml_reader PUBLIC base lib::toml)
