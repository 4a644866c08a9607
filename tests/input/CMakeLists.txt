if(NOT SIDELONG_CLIENT)
  return()
endif()

sidelong_tests(input_tests settings PkgConfig::sdl2)
