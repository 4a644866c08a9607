"""A cable with delay and loss, made of two TUN devices, since not every kernel has netem."""
import fcntl
import os
import random
import select
import struct
import sys
import time
from collections import deque

TUNSETIFF = 0x400454CA
IFF_TUN_NO_PI = 0x1001


def open_tun(name):
    device = os.open('/dev/net/tun', os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack('16sH', name.encode(), IFF_TUN_NO_PI))
    return device


def carry(delay, loss):
    ends = [open_tun('lan'), open_tun('far')]
    print('ready', flush=True)
    under_way = deque()
    while True:
        wait = max(0, under_way[0][0] - time.monotonic()) if under_way else None
        for end in select.select(ends, [], [], wait)[0]:
            packet = os.read(end, 2048)
            if random.random() >= loss:
                under_way.append((time.monotonic() + delay, sum(ends) - end, packet))
        while under_way and under_way[0][0] <= time.monotonic():
            os.write(*under_way.popleft()[1:])


if __name__ == '__main__':
    carry(delay=float(sys.argv[1]), loss=float(sys.argv[2]))
