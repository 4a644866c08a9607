sidelong_library(protocol PUBLIC sim os cereal::cereal PRIVATE lib::sodium lib::zstd)
