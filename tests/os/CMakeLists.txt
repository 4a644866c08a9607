sidelong_tests(os_tests)
