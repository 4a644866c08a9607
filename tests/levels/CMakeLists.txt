sidelong_tests(levels_tests bot import)
