"""The zip for Windows, under wine, beside the programs for Linux. Wine is on the machine HERE."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import network
from harness import BIN, FERRY, PORT, ROOT, Program, Scene, wait_for

WORK = Path(tempfile.mkdtemp())
WINE = {
    'WINEPREFIX': str(WORK / 'wine'),
    'WINEDEBUG': '-all',
    'WINEDLLOVERRIDES': 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
    'LC_ALL': 'C.UTF-8',
}
OWN_IPV6 = 'fd00::2'
# These need names that differ only in case, Linux's name for loopback, and its permission bits.
LINUX_ONLY = [
    'TiledSaves.FindsFilesWhateverTheirSlashesCaseAndAccentForm',
    'TiledSaves.TakesTheExactNameAndNeverGuessesBetweenTwoOthers',
    'Address.AnIpv6OneHasOneWrittenForm',
    'KeyFile.IsMadeOnceForItsOwnerHoweverManyStartTogether',
]


def unpack():
    [archive] = (ROOT / 'build/windows').glob('*.zip')
    zipfile.ZipFile(archive).extractall(WORK / 'Игры 世界')
    return WORK / 'Игры 世界' / archive.stem


GAME = unpack()


def run(*words, cwd=None):
    """Output goes through a file, since wine's own server would keep a pipe open."""
    with tempfile.TemporaryFile('w+') as output:
        status = subprocess.call(
            [str(word) for word in words],
            env={**os.environ, **WINE},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            timeout=1200,
        )
        output.seek(0)
        return status, output.read()


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, WORK)
    display = Program(WORK, network.HERE, ['Xvfb', '-displayfd', 1, '-screen', 0, '800x600x24', '-noreset'])
    unittest.addModuleCleanup(display.stop)
    WINE['DISPLAY'] = ':' + display.wait_for(r'(?m)^(\d+)\n')[1]
    unittest.addModuleCleanup(run, 'wineserver', '--kill')
    run('wine', 'winecfg', '-v', 'win10')


def json_in(file):
    return json.loads(file.read_text())


class Alone(unittest.TestCase):
    def test_the_portable_tests_and_the_golden_hashes(self):
        program = ROOT / 'build-windows/bin/portable_tests.exe'
        status, output = run('wine', program, '--gtest_filter=-' + ':'.join(LINUX_ONLY))
        self.assertEqual(status, 0, re.sub(r'(?m)^\[ +(RUN|OK).*\n', '', output))
        self.assertRegex(output, r'OK \] Determinism.TheRulesGiveTheGoldenHashes')

    def test_the_zip_is_whole_and_only_the_game_has_no_console(self):
        for name in ['levels/first-steps.tmx', 'web/sidelong.wasm', 'manual/docs/playing.md']:
            self.assertTrue((GAME / name).is_file(), name)
        notices = (GAME / 'notices.txt').read_text(errors='replace')
        for holder in [
            'Quicksand Project',
            'Lantinga',
            'Gomila',
            'FreeType',
            'Salzman',
            'LIBRARY GENERAL PUBLIC',
        ]:
            self.assertIn(holder, notices)
        icon = (ROOT / 'build/client/icon/256/sidelong.png').read_bytes()
        for name in ['sidelong', 'sidelong-server', 'sidelong-bots', 'sidelong-level']:
            program = GAME / f'{name}.exe'
            headers = run('x86_64-w64-mingw32-objdump', '--private-headers', program)[1]
            self.assertIn('Windows GUI' if name == 'sidelong' else 'Windows CUI', headers)
            self.assertTrue(icon in program.read_bytes(), name)

    def test_a_console_gets_the_games_output_and_exit_status(self):
        for line, status, words in [
            ('sidelong --version', 0, run(BIN / 'sidelong', '--version')[1]),
            ('sidelong --size', 2, 'error: --size'),
            ('sidelong local --level nowhere', 1, 'error: no such file or level'),
        ]:
            result = run('wine', 'cmd', '/c', line, cwd=GAME)
            self.assertEqual(result[0], status, result[1])
            self.assertIn(words, result[1])

    def test_the_level_tool_takes_any_script_and_draws_it_with_the_systems_fonts(self):
        def picture_of(text):
            sign = f'<object type="sign" x="200" y="20" width="90" height="20"><text>{text}</text></object>'
            level = WORK / 'Čeň 🙂.tmx'
            level.write_text(FERRY.read_text().replace('</objectgroup>', sign + '</objectgroup>', 1))
            status, output = run('wine', GAME / 'sidelong-level.exe', 'render', level, WORK / 'мир.png')
            self.assertEqual(status, 0, output)
            return (WORK / 'мир.png').read_bytes()

        # With no font for them, both would be the same two boxes.
        self.assertNotEqual(picture_of('世界'), picture_of('朋友'))
        self.assertEqual(picture_of('世界'), picture_of('世界'))


class WithLinux(Scene):
    def connect(self):
        super().connect()
        network.run_on(network.HERE, f'ip address add {OWN_IPV6}/64 dev lan nodad')
        network.run_on('server', 'ip address add fd00::1/64 dev lan nodad')

    def windows(self, name, *words, **environment):
        program = Program(self.folder, network.HERE, ['wine', GAME / name, *words], **WINE, **environment)
        return self.stop_later(program)

    def xdotool(self, words):
        self.assertEqual(run('xdotool', *words.split())[0], 0)

    def focus(self):
        self.xdotool('search --sync --onlyvisible --name ^Sidelong$ windowfocus --sync sleep 1')

    def test_two_seats_on_windows_ride_a_lantern_on_a_linux_server_with_sound(self):
        server = self.server()
        sound = self.folder / 'sound.wav'
        (self.folder / 'openal.ini').write_text(f'sample-type=int16\n[wave]\nfile=Z:{sound}\n')
        game = self.windows(
            'sidelong.com',
            *f'join [fd00::1]:{PORT} --players 2 --name Čeň --name 小明 --size 480x270 --seconds 22'.split(),
            *['--report', self.folder / 'report.json'],
            ALSOFT_DRIVERS='wave',
            ALSOFT_CONF=f'Z:{self.folder}/openal.ini',
        )
        server.wait_for('小明 joined')
        self.focus()
        self.xdotool('sleep 4 keydown d sleep 9 keyup d')
        self.assertEqual(game.process.wait(90), 0, game.log.read_text())
        bearer, rider = json_in(self.folder / 'report.json')['seats']
        self.assertEqual((bearer['name'], rider['name']), ('Čeň', '小明'))
        self.assertGreater(rider['x'], 33)
        self.assertGreater(len(set(sound.read_bytes()[100:])), 200)
        [files] = (WORK / 'wine/drive_c/users').glob('*/AppData/Roaming/Sidelong')
        self.assertIn('[fd00::1]', (files / 'known_servers.txt').read_text())

    def test_linux_and_a_browser_play_on_a_game_that_windows_hosts(self):
        host = self.windows('sidelong.com', 'host', '--players', 1, '--level', FERRY, '--size', '320x180')
        host.wait_for('listening on')
        for address in [network.OWN_ADDRESS, f'[{OWN_IPV6}]']:
            report = self.folder / 'bots.json'
            words = [f'{address}:{PORT}', '--clients', 1, '--seconds', 5, '--report', report]
            bots = self.start('server', BIN / 'sidelong-bots', *words)
            self.assertEqual(bots.process.wait(90), 0, bots.log.read_text())
            [client] = json_in(report)['clients']
            self.assertEqual(client['players_seen'], 2)
            self.assertGreater(client['snapshots'], 30)

        page = self.browser().open(f'http://{network.OWN_ADDRESS}:{PORT}/?players=1')
        page.wait_until_playing()
        page.key('d', True)
        page.wait_to_pass(page.x() + 3)
        self.assertEqual(page.report()['pipe'], 'websocket')
        self.addCleanup(run, 'wineserver', '--kill')

    def test_chat_is_typed_after_play_has_stopped_text_input(self):
        server = self.server()
        self.windows('sidelong.exe', 'join', network.LAN_SERVER, '--players', 1, '--size', '480x270')
        self.addCleanup(run, 'wineserver', '--kill')
        server.wait_for(' joined')
        self.focus()
        self.xdotool('sleep 4 key --delay 300 d t H i exclam Return')
        server.wait_for('> Hi!')

    def test_the_lan_search_finds_a_linux_server(self):
        server = self.server()
        self.windows('sidelong.exe', '--size', '480x270', '--data-dir', self.folder / 'player')
        self.addCleanup(run, 'wineserver', '--kill')
        self.focus()
        queries = network.count_datagrams_to(PORT)
        # Join is the title's third row, and the first server is the fourth of its own.
        self.xdotool('key --delay 300 Down Down Return')
        wait_for(lambda: queries() >= 3, 'the search')  # it reads the answers before it asks again
        self.xdotool('key --delay 300 Down Down Down Return')
        wait_for(lambda: self.xdotool('key space sleep 1') or ' joined' in server.log.read_text(), 'the join')

    def test_each_side_opens_what_the_other_stored(self):
        level = self.folder / 'skok.txt'
        level.write_text('Width 1\nHeight 3\n2\n4\n1\n')

        def on_linux(name, *words):
            return self.stop_later(Program(self.folder, network.HERE, [BIN / name, *words], **WINE))

        def on_windows(name, *words):
            return self.windows(name + ('.com' if name == 'sidelong' else '.exe'), *words)

        for writer, reader in [(on_windows, on_linux), (on_linux, on_windows)]:
            files = Path(tempfile.mkdtemp(dir=self.folder, suffix=' данные'))
            serve = ['sidelong-server', '--bind', '127.0.0.1', '--level', level, '--data-dir', files]
            play = ['--size', '320x180', '--data-dir', files]
            server = writer(*serve, '--record', files / 'round.replay')
            server.wait_for('listening on')
            game = writer('sidelong', 'join', '127.0.0.1', '--players', 1, '--name', 'Zoë', *play)
            wait_for((files / 'round.replay').exists, lambda: server.log.read_text() + game.log.read_text())
            server.type('ban Zoë příliš rychlá')
            self.assertEqual(game.process.wait(90), 1, game.log.read_text())
            server.type('quit')
            self.assertEqual(server.process.wait(90), 0)
            settings = (files / 'settings.toml').read_bytes()

            # Only the same two keys and the same records give this answer.
            server = reader(*serve)
            server.wait_for('listening on')
            game = reader('sidelong', 'join', '127.0.0.1', '--players', 1, *play)
            self.assertEqual(game.process.wait(90), 1)
            self.assertRegex(game.log.read_text(), r'\Aerror: .*banned.*příliš rychlá')
            server.type('quit')
            self.assertEqual(server.process.wait(90), 0)
            self.assertEqual((files / 'settings.toml').read_bytes(), settings)
            watch = reader('sidelong', 'watch', files / 'round.replay', '--seconds', 1, *play)
            self.assertEqual((watch.process.wait(90), watch.log.read_text()), (0, ''))
