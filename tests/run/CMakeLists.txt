sidelong_tests(run_tests server_run session forwarding http)
