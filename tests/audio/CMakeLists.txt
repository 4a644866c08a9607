sidelong_tests(audio_tests audio)
