sidelong_tests(bot_tests bot import table)
add_dependencies(bot_tests sidelong-level)
