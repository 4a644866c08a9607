sidelong_tests(audio_tests devices lib::sfml_audio)
