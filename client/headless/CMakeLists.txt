sidelong_library(headless PUBLIC session bot udp report)
sidelong_program(sidelong-bots ${SIDELONG_ALLOCATOR} headless program)
