sidelong_tests(program_tests program)
