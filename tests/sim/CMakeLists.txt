sidelong_tests(sim_tests)
