sidelong_tests(bot_tests bot import simulated_match)
