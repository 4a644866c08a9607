sidelong_tests(input_tests settings devices lib::sdl)
