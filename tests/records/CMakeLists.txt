sidelong_tests(records_tests records)
