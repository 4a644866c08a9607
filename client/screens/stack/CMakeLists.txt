sidelong_library(screen_stack PUBLIC widgets settings keys)
