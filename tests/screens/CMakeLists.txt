if(NOT SIDELONG_CLIENT)
  return()
endif()

sidelong_tests(screens_tests client_app)
