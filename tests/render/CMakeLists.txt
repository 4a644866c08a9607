find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
sidelong_tests(render_tests render view sfml-graphics)
