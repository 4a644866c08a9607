"""Machines and routers, as network namespaces. The tests and Chromium are on the machine HERE."""
import os
import re
import socket
import subprocess

HERE = None
OWN_ADDRESS = '192.168.1.2'
LAN_SERVER = '192.168.1.1'
STUN_SERVER = '198.51.100.1'
FAR_ROUTER = '198.51.100.12'


def command_on(machine, *words):
    return (['ip', 'netns', 'exec', machine] if machine else []) + [str(word) for word in words]


def run_on(machine, script):
    subprocess.run(command_on(machine, 'sh', '-ec', script), check=True)


def prepare():
    if [name for _, name in socket.if_nameindex() if name.startswith(('e', 'w'))] or os.getpid() != 1:
        raise RuntimeError('run this through `scripts/web test` or `scripts/windows test`')
    os.environ['PATH'] += ':/usr/sbin:/sbin'
    # `ip netns` keeps its names there.
    run_on(HERE, 'mount -t tmpfs tmpfs /run; ip link set lo up')


def count_datagrams_to(port):
    """Returns a function that says how many HERE has sent on its cable since, over IPv4."""
    chain = f'type filter hook output priority 0; oifname lan udp dport {port} counter;'
    run_on(HERE, f"nft 'table ip sent {{ chain out {{ {chain} }}; }}'")
    return lambda: int(re.search(r'packets (\d+)', subprocess.getoutput('nft list table ip sent'))[1])


class Network:
    def __init__(self):
        self.machines = []

    def close(self):
        run_on(HERE, 'nft flush ruleset; ip link delete lan 2>/dev/null || true')
        for machine in self.machines:
            run_on(HERE, f'ip netns delete {machine}')

    def add(self, machine):
        run_on(HERE, f'ip netns add {machine}; ip -n {machine} link set lo up')
        self.machines.append(machine)

    def cable(self, machine, device, address, router, port, gateway):
        """Joins `machine` to `router`, which becomes its default route."""
        # A link-local address would appear up to 2 s later, and Chromium aborts its requests when one does.
        run_on(
            machine,
            f"""
            ip link add {device} type veth peer name {port} netns {router}
            ip link set {device} addrgenmode none
            ip address add {address}/24 dev {device}; ip link set {device} up""",
        )
        run_on(
            router,
            f'ip link set {port} up' + (f'; ip address add {gateway}/24 dev {port}' if gateway else ''),
        )
        run_on(machine, f'ip route add default via {gateway or STUN_SERVER}')

    def make_lan(self):
        self.add('server')
        self.cable(HERE, 'lan', OWN_ADDRESS, 'server', 'lan', LAN_SERVER)

    def make_two_homes(self, is_symmetric):
        """HERE and `server` each sit behind a router. The server's forwards only its TCP port."""
        for machine in ['server', 'router1', 'router2', 'internet']:
            self.add(machine)
        run_on(
            'internet',
            f"""
            ip link add wires type bridge; ip address add {STUN_SERVER}/24 dev wires; ip link set wires up
            ip route add blackhole 192.168.0.0/16""",
        )
        for number, home in [(1, HERE), (2, 'server')]:
            router = f'router{number}'
            self.cable(home, 'lan', f'192.168.{number}.2', router, 'lan', f'192.168.{number}.1')
            self.cable(router, 'wan', f'198.51.100.1{number}', 'internet', router, None)
            run_on('internet', f'ip link set {router} master wires')
            run_on(
                router,
                f"""
                echo 1 >/proc/sys/net/ipv4/ip_forward
                nft 'table ip home {{
                  chain out {{ type nat hook postrouting priority 100
                               oifname wan masquerade {'fully-random' if is_symmetric else ''}; }}
                  chain page {{ type nat hook prerouting priority -100
                                iifname wan tcp dport 7440 dnat to 192.168.{number}.2; }}
                  chain own {{ type filter hook input priority 0; iifname wan meta l4proto udp drop; }}
                }}'""",
            )

    def block_udp(self, is_blocked):
        chain = 'type filter hook input priority 0; iifname lan meta l4proto udp drop;'
        rules = f'table inet cut {{ chain in {{ {chain} }}; }}'
        run_on(HERE, f"nft '{rules}'" if is_blocked else 'nft delete table inet cut')
