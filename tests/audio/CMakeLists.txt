if(NOT SIDELONG_CLIENT)
  return()
endif()
sidelong_tests(audio_tests audio)
