sidelong_tests(input_tests settings PkgConfig::sdl2)
