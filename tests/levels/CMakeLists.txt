sidelong_tests(levels_tests protocol bot import)
