sidelong_library(render PUBLIC canvas PRIVATE lib::sfml_graphics)
