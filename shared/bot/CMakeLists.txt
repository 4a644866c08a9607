sidelong_library(bot PUBLIC sim PRIVATE FastFloat::fast_float)
