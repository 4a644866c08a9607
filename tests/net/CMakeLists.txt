sidelong_tests(net_tests udp keys lan)
