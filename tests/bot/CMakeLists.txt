sidelong_tests(bot_tests bot import)
add_dependencies(bot_tests sidelong-level)
