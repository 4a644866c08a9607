"""The page and a server: both pipes, rooms, reloads, and what goes wrong."""
import re
import subprocess
import time

from harness import BIN, FERRY, LINK, PORT, Scene

# On ferry.tmx the first to join starts by the lantern, and the second on its ledge.
BEARER_END = 59
RIDER_END = 33


class WithANativeClient(Scene):
    def join_natively(self, server):
        window = self.window('join', f'127.0.0.1:{PORT}', '--players', 1, '--name', 'Native')
        server.wait_for('Native joined')
        return window

    def test_a_page_on_webrtc_carries_a_native_rider(self):
        server = self.server()
        page = self.browser().open(LINK + '?players=1&name=Page')
        page.wait_for_pipe('webrtc')
        native = self.join_natively(server)
        page.wait_for_snapshots(90)
        page.key('d', True)
        page.wait_to_pass(BEARER_END)
        self.assertEqual(page.wait_for_snapshots(30)['pipe'], 'webrtc')
        report = native.quit()
        self.assertGreater(report['seats'][0]['x'], RIDER_END)
        self.assertEqual((report['players_seen'], report['seats'][0]['deaths']), (2, 0))

    def test_a_page_on_the_websocket_rides_a_native_bearers_lantern(self):
        native = self.join_natively(self.server())
        page = self.browser().open(LINK + '?players=1&pipe=websocket')
        page.wait_until_playing()
        page.wait_for_snapshots(90)
        native.xdotool('mousemove', '100', '100', 'keydown', 'd')
        page.wait_to_pass(RIDER_END)
        report = page.report()
        self.assertEqual(
            (report['pipe'], report['players_seen'], report['seats'][0]['deaths']), ('websocket', 2, 0)
        )

    def test_a_hosts_qr_code_leads_into_its_game(self):
        host = self.window('host', '--level', FERRY, size='1280x720')
        host.wait_for('listening on')
        page = self.browser().open(LINK)
        page.wait_to_read('Press to join')
        host.quit()
        code = subprocess.run(
            ['zbarimg', '--raw', '--nodbus', '-q', host.folder / 'last.png'], capture_output=True, text=True
        )
        self.assertEqual(code.stdout, LINK + '\n')
        page.wait_to_read('The server has closed')


class Pipes(Scene):
    def test_play_falls_back_to_the_websocket_and_returns_to_webrtc(self):
        server = self.server()
        page = self.browser().open(LINK + '?players=1&name=Ada')
        page.wait_for_pipe('webrtc')
        self.network.block_udp(True)
        page.wait_for_pipe('websocket')
        page.wait_for_snapshots(60)
        self.network.block_udp(False)
        page.wait_for_pipe('webrtc')
        page.key('d', True)
        page.wait_to_pass(20)
        self.assertEqual(
            re.findall('Ada .*', server.log.read_text()), re.findall('Ada joined.*', server.log.read_text())
        )


class Seats(Scene):
    def test_a_reload_takes_the_seat_back_where_it_was(self):
        self.server()
        page = self.browser().open(LINK)
        page.wait_to_read('Press to join')
        page.press(' ', ' ')
        page.wait_until_playing()
        page.key('d', True)
        page.wait_to_pass(BEARER_END)
        page.driver.refresh()
        report = page.wait_until_playing()
        self.assertGreater(report['seats'][0]['x'], BEARER_END)
        self.assertEqual(report['players_seen'], 1)

    def test_a_hidden_tab_keeps_its_seat_and_a_second_tab_gets_its_own(self):
        server = self.server()
        page = self.browser()
        # chromedriver lets hidden tabs run their timers, which a player's browser would not.
        page.before_each_page('setInterval = () => {}')
        page.open(LINK + '?players=1&name=Ada&pipe=websocket').wait_until_playing()
        page.script('requestAnimationFrame = () => {}')
        page.driver.switch_to.new_window('tab')
        page.resize(480, 270)
        page.open(LINK + '?players=1&name=Bo').wait_until_playing()
        self.assertEqual(page.wait_for_snapshots(30 * 12)['players_seen'], 2)
        server.type('status')
        server.wait_for(r'Ada: 192\.168\.1\.2, \d+ ms')
        self.assertEqual(len(re.findall('Ada (?!joined)', server.log.read_text())), 0)


class Rooms(Scene):
    def test_a_room_is_made_and_joined_by_its_link_and_chat_stays_text(self):
        self.server('--rooms', 2)
        owner = self.browser().open(LINK)
        owner.click('Make a private room')
        link = owner.wait_to_read(r'friends open (\S+#\w+)')[1]
        self.assertEqual(owner.driver.current_url, link)

        markup = '<img src=x onerror=alert(1)>'
        guest = self.browser().open(link.replace('#', '?players=1&name=<b>李</b>#').lower())
        owner.wait_to_read('<b>李</b>')
        guest.wait_to_read('Friends|friends')
        guest.press('t')
        guest.type(markup)
        guest.press('Enter')
        owner.wait_to_read(re.escape(markup))
        self.assertEqual(owner.script('return document.querySelectorAll("img, b").length'), 0)

        # What the C key copies is pasted into the chat.
        owner.press('c')
        owner.wait_to_read('Copied')
        owner.press('t')
        owner.type('see ')
        owner.command('Input.dispatchKeyEvent', {'type': 'keyDown', 'key': 'v', 'commands': ['paste']})
        owner.press('Enter')
        guest.wait_to_read(re.escape('see ' + link))

    def test_a_spectator_takes_no_seat(self):
        self.server()
        self.start('server', BIN / 'sidelong-bots', f'127.0.0.1:{PORT}', '--clients', 1, '--seconds', 120)
        page = self.browser().open(LINK + '?spectate')
        page.wait_to_read('Follow')
        self.assertEqual(page.wait_for_snapshots(10)['seats'], [])


class Refusals(Scene):
    def test_a_wrong_code_and_a_full_server_get_words_and_a_next_step(self):
        self.server('--rooms', 1, '--max-players', 1)
        page = self.browser().open(LINK + '#HHHHHH')
        page.wait_to_read('No room .*(check|ask)')
        page.open(LINK + '?players=2').wait_to_read('The server is full .* Try again')

    def test_a_lost_server_is_said_and_a_restarted_one_is_found_again(self):
        server = self.server()
        page = self.browser().open(LINK + '?players=1&name=Ada')
        page.wait_until_playing()
        server.process.kill()
        server.stop()
        page.wait_to_read('Connection lost. Reconnecting')
        server = self.server()
        server.wait_for('Ada joined')
        page.wait_for_snapshots(10)

        server.stop()
        page.wait_to_read('The server has closed')
        time.sleep(1.5)  # a dialog ignores the clicks of somebody who was still playing
        page.click('Try again')
        page.wait_to_read('No answer The server does not answer. Check your network.* Try again')
