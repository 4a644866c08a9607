sidelong_tests(render_tests render view lib::sfml_graphics)
