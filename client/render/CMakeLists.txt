find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
sidelong_library(render PUBLIC canvas PRIVATE sfml-graphics)
