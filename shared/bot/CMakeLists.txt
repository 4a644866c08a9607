sidelong_library(bot PUBLIC sim)
