sidelong_tests(canvas_tests canvas)
