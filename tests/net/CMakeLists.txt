sidelong_tests(net_tests net)
