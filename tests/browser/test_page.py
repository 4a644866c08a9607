"""The page by itself: local play, devices, storage, and browsers that lack something."""
import gzip
import subprocess
from itertools import zip_longest
from urllib.request import ProxyHandler, build_opener

from harness import LINK, PAGE, ROOT, Scene, wait_for

FAKE_PAD = """
    window.pad = {index: 0, id: 'fake', axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    navigator.getGamepads = () => [pad];"""
# Counts the sounds that are started and are not silent.
SOUND_METER = """
    window.heard = {effects: 0, music: 0};
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function() {
      if (this.context.state === 'running' && this.buffer.getChannelData(0).some((sample) => sample > 0.02))
        ++heard[this.loop ? 'music' : 'effects'];
      start.call(this);
    };"""

# Lets a test run each frame itself, one tick long, with these keys held.
STEPPED_CLOCK = """
    let [now, frames, held, onFrame] = [1000, 0, [], null];
    performance.now = () => now;
    requestAnimationFrame = (callback) => onFrame = callback;
    window.step = (codes) => {
      const send = (kind, code) => document.body.dispatchEvent(new KeyboardEvent(kind, {code, bubbles: 1}));
      held.filter((code) => !codes.includes(code)).forEach((code) => send('keyup', code));
      codes.filter((code) => !held.includes(code)).forEach((code) => send('keydown', code));
      held = codes;
      now = 1000 + (++frames - 0.5) * 1000 / 60;
      onFrame();
    };"""
KEY_SETS = [
    dict(zip('LRJDXPS', codes.split()))
    for codes in [
        'KeyA KeyD Space KeyS ShiftLeft KeyQ KeyE',
        'ArrowLeft ArrowRight ArrowUp ArrowDown ShiftRight ControlRight Slash',
    ]
]


def colours_on_screen(page):
    return page.driver.execute_async_script(
        """
        requestAnimationFrame(() => {
          const pen = new OffscreenCanvas(64, 36).getContext('2d');
          pen.drawImage(document.getElementById('screen'), 0, 0, 64, 36);
          arguments[0](new Set(new Uint32Array(pen.getImageData(0, 0, 64, 36).data.buffer)).size);
        });"""
    )


def stored_file(page, name):
    return page.driver.execute_async_script(
        """
        const [name, done] = arguments;
        indexedDB.open('sidelong').onsuccess = ({target}) => {
          const reading = target.result.transaction('files').objectStore('files').get(`/data/${name}`);
          reading.onsuccess = () => done(new TextDecoder().decode((reading.result || {}).bytes));
        };""",
        name,
    )


def keys_by_tick(inputs_file, codes):
    ticks = []
    for line in inputs_file.read_text().splitlines():
        count, *letters = line.split('#')[0].split() or [0]
        ticks += [[codes[letter] for letter in ''.join(letters) if letter != '-']] * int(count)
    return ticks


class AsPlainFiles(Scene):
    def test_the_whole_page_is_at_most_two_and_a_half_megabytes_gzipped(self):
        self.assertLess(sum(len(gzip.compress(file.read_bytes(), 6)) for file in PAGE.iterdir()), 2_500_000)

    def test_an_installed_server_finds_its_own_copy_of_the_page(self):
        subprocess.run(
            ['cmake', '--install', ROOT / 'build', '--component', 'Unspecified', '--prefix', self.folder],
            check=True,
            capture_output=True,
        )
        (self.folder / 'share/sidelong/web/notices.txt').write_text('installed')
        self.start('server', self.folder / 'bin/sidelong-server', '--web').wait_for('listening on')
        self.assertEqual(build_opener(ProxyHandler({})).open(LINK + 'notices.txt').read(), b'installed')
        self.browser().open(LINK).wait_to_read('Press to join')

    def test_keys_and_a_pad_play_split_screen_with_sound(self):
        page = self.browser()
        page.before_each_page(FAKE_PAD + SOUND_METER)
        page.open(self.plain_files() + '?local&players=2&level=foothills')
        self.assertEqual(page.wait_until_playing(seats=2)['pipe'], 'memory')
        self.assertEqual(page.script('return heard'), {'effects': 0, 'music': 0})
        start = [page.x(0), page.x(1)]
        page.key('d', True)
        page.wait_to_pass(start[0] + 3)
        self.assertEqual(page.x(1), start[1])
        page.script('pad.axes[0] = 1')
        page.wait_to_pass(start[1] + 3, seat=1)
        page.press(' ')
        wait_for(lambda: all(page.script('return heard').values()), 'an effect and music')
        self.assertGreater(colours_on_screen(page), 100)

    def test_a_journey_is_finished_by_two_and_its_progress_outlives_the_page(self):
        link = self.plain_files()
        page = self.browser(size=(320, 180))
        page.before_each_page(STEPPED_CLOCK)
        page.open(link + '?local&players=2&level=first-steps')
        wait_for(lambda: page.script('return Boolean(window.sidelong)'), 'the game')
        seats = [
            keys_by_tick(ROOT / f'levels/solutions/first-steps.journey.{seat}.txt', KEY_SETS[seat - 1])
            for seat in [1, 2]
        ]
        ticks = (
            [[]] * 300 + [first + second for first, second in zip_longest(*seats, fillvalue=[])] + [[]] * 120
        )
        while ticks:
            page.script('arguments[0].forEach(step)', ticks[:100])
            del ticks[:100]
        wait_for(lambda: 'first-steps' in stored_file(page, 'progress.toml'), page.reads)

        # A player with progress is led to the picker, and not to the tutorial.
        page.open(link + '?local')
        wait_for(lambda: page.script('return Boolean(window.sidelong)'), 'the game')
        page.script('arguments[0].forEach(step)', [[]] * 30 + [['Space'], [], []] * 2 + [[]] * 300)
        self.assertIn('Section', page.reads())

    def test_a_name_and_the_players_key_outlive_the_page(self):
        link = self.plain_files()
        page = self.browser().open(link)
        page.click('Play')
        page.wait_to_read('Press to join')
        page.press(' ', 's')
        page.type('Čeň')
        page.press('Enter')
        page.wait_to_read('Colour')
        page.press(' ')
        wait_for(lambda: 'Čeň' in stored_file(page, 'settings.toml'), 'the settings to be stored')
        key = stored_file(page, 'player.key')
        self.assertIn('secret-key', key)

        page.open(link + '?local&players=1&level=first-steps')
        self.assertEqual(page.wait_until_playing()['seats'][0]['name'], 'Čeň')
        self.assertEqual(stored_file(page, 'player.key'), key)

    def test_the_picture_follows_the_window_its_density_and_fullscreen(self):
        page = self.browser().open(self.plain_files())
        page.wait_to_read('Play')
        page.resize(300, 200, scale=2)
        wait_for(lambda: page.script('return document.querySelector("canvas").width') == 600, 'a resize')
        page.click('Settings')
        page.wait_to_read('Music')
        page.script(
            'window.kept = []; addEventListener("keydown", (event) => kept.push(event.defaultPrevented))'
        )
        page.press(' ', 'ArrowDown', 'Tab', 'F11')
        self.assertEqual(page.script('return kept'), [True] * 4)
        wait_for(lambda: page.script('return Boolean(document.fullscreenElement)'), 'fullscreen')


class OnAPhone(Scene):
    def test_fingers_take_a_seat_type_a_name_and_play(self):
        self.server()
        page = self.browser(size=(640, 300), is_phone=True).open(LINK)
        page.tap(page.place_of('Tap to join'))
        page.tap(page.place_of('Name'))
        page.type('Zoë')
        page.press('Enter')
        page.wait_to_read('Zoë D-pad')
        page.tap(page.place_of('Ready'))
        report = page.wait_until_playing()
        self.assertEqual([seat['name'] for seat in report['seats']], ['Zoë'])

        page.touch(page.place_in('#cross', across=0.9))
        page.wait_to_pass(12)
        page.touch(page.place_in('#cross', across=0.9), page.place_in('[data-control=a]'))
        page.wait_for_report(lambda now: now['seats'][0]['y'] > report['seats'][0]['y'] + 1, 'a jump')
        page.touch()
        pin = '[data-control=rightshoulder]'
        for is_kept in [True, False]:
            page.tap(page.place_in(pin))
            self.assertEqual(bool(page.driver.find_elements('css selector', pin + '.held')), is_kept)
        page.tap(page.place_in('#menu'))
        page.wait_to_read('Resume')


class WhereSomethingIsMissing(Scene):
    def test_with_storage_refused_it_plays_and_says_so(self):
        self.server()
        page = self.browser()
        page.before_each_page(
            """
            for (const name of ['indexedDB', 'sessionStorage'])
              Object.defineProperty(window, name, {get() { throw new Error('refused'); }});"""
        )
        page.open(LINK + '?players=1').wait_to_read('This browser stores nothing')
        page.wait_until_playing()

    def test_without_webgl_it_says_what_to_do(self):
        self.browser(flags=['--disable-3d-apis']).open(self.plain_files()).wait_for_notice('Turn on graphics')

    def test_a_lost_context_is_said_and_the_game_goes_on_when_it_is_back(self):
        self.server()
        page = self.browser().open(LINK + '?players=1')
        page.wait_until_playing()
        page.script(
            'window.lose = document.querySelector("canvas").getContext("webgl")'
            '.getExtension("WEBGL_lose_context"); lose.loseContext()'
        )
        page.wait_for_notice('reset its graphics')
        page.wait_for_snapshots(60)
        page.script('lose.restoreContext()')
        wait_for(lambda: page.notice() == '' and colours_on_screen(page) > 100, 'the picture')

    def test_a_slow_download_shows_progress_and_a_failed_one_says_so(self):
        self.server()
        page = self.browser(may_log_errors=True)
        page.driver.set_network_conditions(latency=0, throughput=300_000)
        page.open(LINK)
        wait_for(lambda: page.script('return document.querySelector("progress").value % 1 > 0.1'), 'progress')
        self.assertRegex(page.notice(), r'Loading… \d+%')
        page.command('Network.setBlockedURLs', {'urls': ['*.wasm']})
        page.open(LINK).wait_for_notice('Check your network, and reload')
        page.command('Network.setBlockedURLs', {'urls': ['*/touch.js']})
        page.open(LINK).wait_for_notice('If nothing moves, check your network, and reload')
