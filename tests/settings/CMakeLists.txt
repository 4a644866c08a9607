if(NOT SIDELONG_CLIENT)
  return()
endif()

sidelong_tests(settings_tests settings)
