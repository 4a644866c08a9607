if(NOT SIDELONG_CLIENT)
  return()
endif()

sidelong_library(screens PUBLIC game settings view)
