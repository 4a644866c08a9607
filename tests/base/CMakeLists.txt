sidelong_tests(base_tests)
