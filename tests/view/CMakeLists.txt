sidelong_tests(view_tests view)
