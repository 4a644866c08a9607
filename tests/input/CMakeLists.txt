sidelong_tests(input_tests settings devices PkgConfig::sdl2)
