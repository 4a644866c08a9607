sidelong_tests(audio_tests devices)
