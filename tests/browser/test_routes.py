"""The ways to a server: routers and a reverse proxy."""
import subprocess

import network
from harness import PORT, ROOT, Scene, wait_for


class Routers(Scene):
    def connect(self):
        pass

    def join_through_routers(self, is_symmetric):
        self.network.make_two_homes(is_symmetric)
        self.start(
            'internet',
            'turnserver',
            '-n',
            '--stun-only',
            '--no-cli',
            '--no-tls',
            '--no-dtls',
            '--no-tcp',
            '--listening-ip',
            network.STUN_SERVER,
            '--log-file',
            'stdout',
            '--db',
            self.folder / 'turn.db',
            '--pidfile',
            self.folder / 'turn.pid',
        )
        self.server('--stun', f'{network.STUN_SERVER}:3478')
        page = self.browser()
        page.before_each_page(
            """
            RTCPeerConnection = class extends RTCPeerConnection {
              constructor(options) { super(options); window.peer = this; }
            }"""
        )
        page.open(f'http://{network.FAR_ROUTER}:{PORT}/?players=1').wait_until_playing()
        return page

    def test_webrtc_crosses_two_port_restricted_routers(self):
        page = self.join_through_routers(is_symmetric=False)
        page.wait_for_pipe('webrtc')
        page.key('d', True)
        page.wait_to_pass(20)

    def test_symmetric_routers_leave_play_on_the_websocket(self):
        page = self.join_through_routers(is_symmetric=True)
        wait_for(
            lambda: page.script('return window.peer && peer.connectionState') == 'failed', 'ICE to give up'
        )
        page.key('d', True)
        page.wait_to_pass(20)
        self.assertEqual(page.wait_for_snapshots(30)['pipe'], 'websocket')


class ReverseProxy(Scene):
    def start_nginx(self):
        subprocess.run(
            [
                'openssl',
                'req',
                '-x509',
                '-newkey',
                'rsa:2048',
                '-nodes',
                '-subj',
                '/CN=test',
                '-keyout',
                self.folder / 'key.pem',
                '-out',
                self.folder / 'certificate.pem',
            ],
            check=True,
            capture_output=True,
        )
        temporary = ''.join(
            f'{kind}_temp_path {kind};' for kind in ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
        )
        # The location is the manual's.
        manual = (ROOT / 'docs/browser.md').read_text()
        location = manual.split('```nginx')[1].split('```')[0]
        (self.folder / 'nginx.conf').write_text(
            f"""
            daemon off; master_process off; user root; pid nginx.pid; error_log stderr notice; events {{}}
            http {{
              access_log off; {temporary}
              server {{
                listen 443 ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem; {location}
              }}
            }}"""
        )
        self.start('server', 'nginx', '-e', 'stderr', '-p', self.folder, '-c', 'nginx.conf').wait_for(
            'nginx/'
        )

    def test_a_room_is_played_under_a_sub_path_over_tls_and_a_ban_finds_its_player(self):
        link = f'https://{network.LAN_SERVER}/sidelong/'
        server = self.server(
            '--bind', '127.0.0.1', '--rooms', 1, '--trusted-proxy', '127.0.0.1', '--public-url', link
        )
        server.wait_for('friends open ' + link)
        self.start_nginx()
        page = self.browser().open(link.rstrip('/') + '?new-room')
        page.wait_to_read(f'friends open {link}#')

        page.open(link + '?players=1&name=Ada').wait_until_playing()
        server.type('ban Ada')
        page.wait_to_read('You are banned')
        self.browser().open(link).wait_to_read('You are banned')  # it has another key
