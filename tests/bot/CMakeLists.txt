sidelong_tests(bot_tests bot import table)
