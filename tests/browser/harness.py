"""Real servers, native clients and Chromium, for the tests and the benchmark."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

import network

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / 'build/bin'
PAGE = ROOT / 'build/web'
PORT = 7440
LINK = f'http://{network.LAN_SERVER}:{PORT}/'
FERRY = Path(__file__).resolve().with_name('ferry.tmx')
CHROMIUM_FLAGS = [
    '--headless',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-sync',
    '--disable-component-update',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--no-proxy-server',
    '--no-sandbox',  # we are root within the namespace
    '--ignore-certificate-errors',  # nginx has one that the test made
]

network.prepare()


def wait_for(condition, what, seconds=90, step=0.05):
    end = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > end:
            raise AssertionError(f'waited in vain for {what() if callable(what) else what}')
        time.sleep(step)
    return result


class Program:
    def __init__(self, folder, machine, words, **environment):
        self.log = Path(tempfile.mkstemp(dir=folder)[1])
        with self.log.open('w') as log:
            self.process = subprocess.Popen(
                network.command_on(machine, *words),
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                text=True,
                env={**os.environ, 'HOME': str(folder), 'ALSOFT_DRIVERS': 'null', **environment},
            )

    def wait_for(self, pattern):
        return wait_for(
            lambda: re.search(pattern, self.log.read_text()), lambda: f'{pattern} in: {self.log.read_text()}'
        )

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)


class Window(Program):
    """The SFML client, on a display of its own."""

    def __init__(self, folder, machine, display, words):
        self.display = display
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        words = [
            BIN / 'sidelong',
            *words,
            '--data-dir',
            self.folder,
            '--report',
            self.folder / 'report.json',
            '--screenshot',
            self.folder / 'last.png',
        ]
        super().__init__(folder, machine, words, DISPLAY=display)

    def xdotool(self, *words):
        subprocess.run(['xdotool', *words], env={**os.environ, 'DISPLAY': self.display}, check=True)

    def quit(self):
        self.stop()
        return json.loads((self.folder / 'report.json').read_text())


class Browser:
    KEYS = {' ': 'Space', 'Enter': 'Enter', 'Escape': 'Escape', 'Tab': 'Tab', 'F11': 'F11'}

    def __init__(self, flags=(), size=(480, 270), scale=1, is_phone=False):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which('chromium')
        for flag in [*CHROMIUM_FLAGS, *flags]:
            options.add_argument(flag)
        options.set_capability('goog:loggingPrefs', {'browser': 'SEVERE'})
        self.driver = webdriver.Chrome(service=Service(shutil.which('chromedriver')), options=options)
        self.command = self.driver.execute_cdp_cmd
        self.script = self.driver.execute_script
        self.resize(*size, scale, is_phone)
        self.command('Emulation.setTouchEmulationEnabled', {'enabled': is_phone, 'maxTouchPoints': 5})

    def resize(self, width, height, scale=1, is_phone=False):
        self.command(
            'Emulation.setDeviceMetricsOverride',
            {'width': width, 'height': height, 'deviceScaleFactor': scale, 'mobile': is_phone},
        )

    def before_each_page(self, source):
        self.command('Page.addScriptToEvaluateOnNewDocument', {'source': source})

    def open(self, link):
        self.driver.get('about:blank')  # or a link that differs only in its # would load nothing
        self.driver.get(link)
        return self

    def report(self):
        return self.script('return window.sidelong ? sidelong.report() : {seats: [], snapshots: 0}')

    def wait_for_report(self, holds, what):
        return wait_for(
            lambda: (report := self.report())['snapshots'] and holds(report) and report,
            lambda: f'{what}: {self.report()}; the screen reads: {self.reads() or self.page_text()}',
        )

    def wait_until_playing(self, seats=1):
        return self.wait_for_report(lambda now: len(now['seats']) == seats and now['seats'][-1]['y'], 'play')

    def wait_for_snapshots(self, count):
        end = self.report()['snapshots'] + count
        return self.wait_for_report(lambda now: now['snapshots'] >= end, 'snapshots')

    def wait_for_pipe(self, pipe):
        return self.wait_for_report(lambda now: now['pipe'] == pipe, pipe)

    def x(self, seat=0):
        return self.report()['seats'][seat]['x']

    def wait_to_pass(self, x, seat=0):
        self.wait_for_report(lambda now: now['seats'][seat]['x'] > x, f'x over {x}')

    def texts(self):
        return self.script('return window.sidelong ? sidelong.texts() : []')

    def reads(self):
        return ' '.join(run['text'] for run in self.texts())

    def page_text(self):
        """What covers the game: the page's notice, or Chromium's own."""
        return self.script('return document.body.innerText')

    def wait_to_read(self, pattern):
        return wait_for(lambda: re.search(pattern, self.reads()), lambda: f'{pattern} in: {self.reads()}')

    def notice(self):
        return self.driver.find_element('id', 'words').text

    def wait_for_notice(self, words):
        wait_for(lambda: words in self.notice(), lambda: f'{words} in: {self.notice()}')

    def key(self, key, is_down):
        code = self.KEYS.get(key) or (key if len(key) > 1 else f'Key{key.upper()}')
        self.command(
            'Input.dispatchKeyEvent', {'type': 'keyDown' if is_down else 'keyUp', 'key': key, 'code': code}
        )

    def press(self, *keys):
        for key in keys:
            self.key(key, True)
            self.key(key, False)

    def type(self, text):
        wait_for(lambda: self.script('return document.activeElement.id') == 'typing', 'the text field')
        self.command('Input.insertText', {'text': text})

    def place_of(self, text):
        run = wait_for(
            lambda: [run for run in self.texts() if run['text'] == text], lambda: f'{text} in: {self.reads()}'
        )[-1]
        scale = self.script('return devicePixelRatio')
        return {'x': run['x'] / scale, 'y': run['y'] / scale}

    def click(self, text):
        place = self.place_of(text)
        for kind in ['mousePressed', 'mouseReleased']:
            self.command(
                'Input.dispatchMouseEvent', {'type': kind, 'button': 'left', 'clickCount': 1, **place}
            )

    def touch(self, *places, at=None):
        """Puts fingers down at these places, or with none lifts them all."""
        fingers = [{**place, 'id': number} for number, place in enumerate(places)]
        event = {'type': 'touchStart' if places else 'touchEnd', 'touchPoints': fingers}
        self.command('Input.dispatchTouchEvent', {**event, 'timestamp': at or time.time()})

    def tap(self, place):
        now = time.time()
        self.touch(place, at=now)
        self.touch(at=now + 0.001)

    def place_in(self, selector, across=0.5):
        box = self.driver.find_element('css selector', selector).rect
        return {'x': box['x'] + across * box['width'], 'y': box['y'] + box['height'] / 2}

    def faults(self):
        return [line['message'] for line in self.driver.get_log('browser') if line['source'] != 'network']


class Scene(unittest.TestCase):
    """Ends all that a test starts, and fails it if a page has logged an error."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.network = network.Network()
        self.addCleanup(self.network.close)
        self.connect()

    def connect(self):
        self.network.make_lan()

    def start(self, machine, *words):
        return self.stop_later(Program(self.folder, machine, words))

    def stop_later(self, program):
        self.addCleanup(lambda: program.process.stdin.closed or program.stop())
        return program

    def server(self, *flags, level=FERRY):
        server = self.start(
            'server',
            BIN / 'sidelong-server',
            '--web',
            '--data-dir',
            self.folder / 'server',
            '--level',
            level,
            *flags,
        )
        server.wait_for('listening on')
        return server

    def window(self, *words, size='480x270'):
        display = self.start(
            network.HERE, 'Xvfb', '-displayfd', 1, '-screen', 0, f'{size}x24', '-nolisten', 'tcp'
        )
        name = ':' + display.wait_for(r'(?m)^(\d+)\n')[1]
        return self.stop_later(Window(self.folder, 'server', name, [*words, '--size', size]))

    def browser(self, may_log_errors=False, **options):
        browser = Browser(**options)
        self.addCleanup(browser.driver.quit)
        self.addCleanup(lambda: may_log_errors or self.assertEqual(browser.faults(), []))
        return browser

    def plain_files(self):
        """Serves the page as any web host would, and returns its link."""
        server = self.start('server', '/usr/bin/python3', '-u', '-m', 'http.server', '-d', PAGE.parent, 8000)
        server.wait_for('Serving')
        return f'http://{network.LAN_SERVER}:8000/web/'
