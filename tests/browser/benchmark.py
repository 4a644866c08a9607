"""The page's figures, each beside the native client's in the same run. `scripts/benchmark web` runs this."""
import gzip
import json
import time
from pathlib import Path
from statistics import median

import network
from harness import BIN, LINK, PAGE, PORT, ROOT, Scene, wait_for

CROWD = ROOT / 'tests/bench/crowd.txt'
# Changes its keys about as often as a wandering bot does.
WANDER = """
    for (const code of ['KeyA', 'KeyD', 'Space', 'ShiftLeft']) {
      const change = () => new KeyboardEvent(Math.random() < 0.4 ? 'keydown' : 'keyup', {code, bubbles: 1});
      setInterval(() => document.body.dispatchEvent(change()), 300 + 200 * Math.random());
    }"""
STOPWATCH = """
    const watch = setInterval(() => {
      if (!window.sidelong || !sidelong.report().snapshots) return;
      clearInterval(watch);
      requestAnimationFrame(() => window.playingAt = performance.now());
    }, 5);"""


def cpu_us(program):
    tasks = Path(f'/proc/{program.process.pid}/task').iterdir()
    return sum(int((task / 'schedstat').read_text().split()[0]) for task in tasks) / 1000


class Figures(Scene):
    def test_size(self):
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in PAGE.iterdir())
        print(f'all files, gzipped: {size / 1e6:.2f} MB')

    def test_link_to_playing(self):
        self.server(level='ferry-lane')
        self.start('server', BIN / 'sidelong-bots', f'127.0.0.1:{PORT}', '--clients', 1, '--seconds', 300)
        native, playing, download = [], [], []
        for _ in range(5):
            window = self.window(
                'join', f'127.0.0.1:{PORT}', '--players', 1, '--seconds', 0.25, size='1280x720'
            )
            start = time.monotonic()
            wait_for((window.folder / 'report.json').exists, 'the report', step=0.005)
            native.append(time.monotonic() - start)
            self.assertGreater(window.quit()['snapshots'], 0)

            page = self.browser(size=(1280, 720))
            page.before_each_page(STOPWATCH)
            time.sleep(3)  # Chromium's own start is no part of this
            page.open(LINK + '?players=1')
            playing.append(wait_for(lambda: page.script('return window.playingAt'), 'play', step=0.5) / 1000)
            download.append(
                page.script(
                    """return performance.getEntriesByType('resource')
                .find(({name}) => name.endsWith('.wasm')).responseEnd"""
                )
                / 1000
            )
            page.driver.get('about:blank')
        native, playing, download = map(median, [native, playing, download])
        print(
            f'link to playing: {playing:.2f} s, of which {download:.2f} s is the download; '
            f'native: {native:.2f} s; ratio {(playing - download) / native:.1f}'
        )

    def test_cost_to_the_server(self):
        """Four servers run at once. Each has one native player, and three have `count` more of one kind."""
        count, span = 16, 30
        page = self.browser(size=(160, 90))
        servers = {}
        for port, kind in enumerate(['none', 'native', 'websocket', 'webrtc'], PORT):
            servers[kind] = self.server('--port', port, '--mode', 'coop', level=CROWD)
            self.start('server', BIN / 'sidelong-bots', f'127.0.0.1:{port}', '--clients', 1, '--seconds', 600)
            if kind == 'native':
                self.start(
                    network.HERE,
                    BIN / 'sidelong-bots',
                    f'{network.LAN_SERVER}:{port}',
                    '--clients',
                    count,
                    '--seconds',
                    600,
                )
            for _ in range(count if kind.startswith('web') else 0):
                page.driver.switch_to.new_window('tab')
                page.resize(160, 90)
                page.open(f'http://{network.LAN_SERVER}:{port}/?players=1&pipe={kind}').wait_for_pipe(kind)
                page.script(WANDER)
        before = {kind: cpu_us(server) for kind, server in servers.items()}
        time.sleep(span)
        spent = {kind: (cpu_us(server) - before[kind]) / span for kind, server in servers.items()}
        each = {kind: (spent[kind] - spent['none']) / count for kind in ['native', 'websocket', 'webrtc']}
        for kind, cost in each.items():
            self.assertEqual(servers[kind].log.read_text().count(' joined '), 1 + count)
            whole = spent[kind]
            print(f'{kind}: {whole / (1 + count):.0f} µs/s a player, ratio {whole / spent["native"]:.2f}')
            print(f'  one more costs {cost:.0f} µs/s, ratio {cost / each["native"]:.2f}')

    def test_frame_rate(self):
        span = 10
        for players in [1, 4]:
            window = self.window(
                'local',
                '--players',
                players,
                '--level',
                'ferry-lane',
                '--no-vsync',
                '--seconds',
                span,
                size='1280x720',
            )
            window.process.communicate()
            native = json.loads((window.folder / 'report.json').read_text())['frames'] / span
            page = self.browser(size=(1280, 720)).open(
                f'{self.plain_files()}?players={players}&level=ferry-lane'
            )
            before = page.wait_until_playing(players)['frames']
            time.sleep(span)
            rate = (page.report()['frames'] - before) / span
            print(f'{players} views at 720p: {rate:.0f} fps; native {native:.0f} fps')
            self.doCleanups()
            self.setUp()


class OnABadLink(Scene):
    def connect(self):
        self.network.add('server')
        self.start(
            network.HERE, '/usr/bin/python3', Path(__file__).with_name('slow_link.py'), 0.075, 0.05
        ).wait_for('ready')
        network.run_on(network.HERE, 'ip link set far netns server')
        for machine, device, address in [
            ('server', 'far', network.LAN_SERVER),
            (network.HERE, 'lan', network.OWN_ADDRESS),
        ]:
            network.run_on(machine, f'echo 1 >/proc/sys/net/ipv6/conf/{device}/disable_ipv6')
            network.run_on(machine, f'ip address add {address}/24 dev {device}')
        network.run_on('server', 'ip link set far up')
        network.run_on(network.HERE, f'ip link set lan up; ip route add default via {network.LAN_SERVER}')

    def test_corrections(self):
        self.server('--mode', 'coop', level=CROWD)
        page = self.browser(size=(320, 180))
        for pipe in ['webrtc', 'websocket']:
            page.open(f'{LINK}?players=1&pipe={pipe}').wait_for_pipe(pipe)
            page.script(WANDER)
            before = page.wait_for_snapshots(150)
            pipes = [time.sleep(0.5) or page.report()['pipe'] for _ in range(180)]
            after = page.report()
            corrected, snapshots = [after[key] - before[key] for key in ['corrections', 'snapshots']]
            print(
                f'{pipe}, 150 ms and 5% loss each way: {corrected} of {snapshots} snapshots corrected '
                f'({corrected / snapshots:.2%}); on that pipe in {pipes.count(pipe)} of {len(pipes)} looks'
            )
