sidelong_tests(scenario_tests table replay)
