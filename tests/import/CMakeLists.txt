sidelong_tests(import_tests import protocol)
