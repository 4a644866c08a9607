sidelong_tests(session_tests table)
