// Loads the game, connects it to the browser, and runs its frames.
import {Game, download} from './game.js';
import {Glyphs, loadFonts} from './glyphs.js';
import {listenToKeys} from './keyboard.js';
import {Links, askHost} from './link.js';
import {hideNotice, showProblem, showProgress} from './notice.js';
import {Pads} from './pads.js';
import {Painter, contextOf} from './painter.js';
import {listenToDrops, listenToPointer} from './pointer.js';
import {Sound} from './sound.js';
import {Folder, readStored, tab} from './storage.js';
import {Touch, isTouchScreen} from './touch.js';
import {Typing} from './typing.js';

const maxSide = 4096;
const saveIntervalMs = 500;
// After this long with no frame the tab is hidden or covered, and its seats need keeping.
const unseenAfterMs = 200;

const canvas = document.getElementById('screen');
const query = new URLSearchParams(location.search);

function launchOf(host) {
  const code = new URLSearchParams(`code=${location.hash.slice(1)}`).get('code');
  return {
    hasServer: Boolean(host),
    host: location.hostname.replace(/[[\]]/g, ''),
    port: Number(location.port || (location.protocol === 'https:' ? 443 : 80)),
    link: (host && host.link) || new URL('.', location).href,
    rooms: Boolean(host && host.rooms),
    touch: isTouchScreen,
    query: [...query],
    code,
    seats: Number(tab.get(`seats#${code}`)),
  };
}

class RunningPage {
  constructor(game, code, gl, stored) {
    this.game = game;
    this.gl = gl;
    this.state = {isFullscreen: false, seats: 0};
    this.drawnAt = 0;
    this.touch = new Touch(game);
    const sound = new Sound(game, code);
    // imports.js calls these.
    this.parts = Object.assign(game.module, {
      glyphs: new Glyphs(),
      links: new Links(query.get('pipe') !== 'websocket', () => this.keepSeats()),
      pads: new Pads(game, () => sound.wake()),
      painter: new Painter(gl),
      sound,
      typing: new Typing(game, canvas, this.touch),
    });
    this.folder = new Folder(game.module.FS, stored, () => game.call('warn',
      'this browser stores nothing for this page, so settings and progress last only until you close it. ' +
      'To keep them, allow site data, or free some space'));
  }

  start(host) {
    const {game} = this;
    game.ask('start', JSON.stringify(launchOf(host)));
    this.touch.listen();
    listenToKeys(game, this.parts.typing);
    listenToPointer(game, canvas);
    listenToDrops(game);
    this.listenToWindow();
    window.sidelong = {
      report: () => ({pipe: this.parts.links.pipe, ...game.ask('report')}),
      texts: () => game.ask('texts'),
    };
    this.frame();
    hideNotice();
    this.save();
  }

  listenToWindow() {
    const onFrame = () => {
      requestAnimationFrame(onFrame);
      this.guard(() => this.gl.isContextLost() || this.frame());
    };
    requestAnimationFrame(onFrame);
    setInterval(() => [this.keepSeats(), this.save()], saveIntervalMs);
    addEventListener('pagehide', () => this.save());
    addEventListener('hashchange', () => location.reload());
    document.addEventListener('fullscreenchange', () => this.noteFullscreen());
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();  // asks for it back
      showProblem('The browser has reset its graphics. The game goes on when they are back; or reload now, ' +
        'and you get your seat again.');
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.parts.painter = new Painter(this.gl);
      this.game.call('note_textures_lost');
      if (!this.hasStopped) hideNotice();
    });
  }

  frame() {
    const scale = Math.min(devicePixelRatio, maxSide / Math.max(canvas.clientWidth, canvas.clientHeight));
    const width = Math.round(canvas.clientWidth * scale) || 1;
    const height = Math.round(canvas.clientHeight * scale) || 1;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    this.parts.pads.poll();
    const state = this.game.ask('frame', width, height);
    this.parts.typing.endFrame();
    this.touch.show(state);
    if (state.isFullscreen !== this.state.isFullscreen) this.setFullscreen(state.isFullscreen);
    if (state.code !== this.state.code || state.seats !== this.state.seats) this.rememberPlace(state);
    this.state = state;
    this.drawnAt = performance.now();
  }

  // Timers barely run in a hidden tab, so each datagram that arrives calls this too.
  keepSeats() {
    const isUnseen = document.hidden || performance.now() - this.drawnAt > unseenAfterMs;
    if (isUnseen) this.guard(() => this.game.ask('update_unseen'));
  }

  // Makes a reload come back to the same room and seats. The code is unknown between games.
  rememberPlace({code = location.hash.slice(1), seats}) {
    history.replaceState(null, '', location.pathname + location.search + (code && `#${code}`));
    tab.set(`seats#${code}`, seats);
  }

  async setFullscreen(isWanted) {
    try {
      if (isWanted && !document.fullscreenElement) await document.documentElement.requestFullscreen();
      if (!isWanted && document.fullscreenElement) await document.exitFullscreen();
    } catch (refused) {
      this.game.call('warn', 'this browser does not let the page fill the screen now; use its own menu');
      this.noteFullscreen();
    }
  }

  noteFullscreen() {
    this.game.call('note_fullscreen', Boolean(document.fullscreenElement));
  }

  save() {
    this.guard(() => this.game.call('save'));
    this.folder.save();
  }

  guard(act) {
    try {
      if (!this.hasStopped) act();
    } catch (error) {
      this.hasStopped = true;
      console.error(error);
      showProblem(`The game has stopped: ${error.message}. Reload to go on; your seat is kept for a while.`);
    }
  }
}

async function load() {
  const gl = contextOf(canvas);
  if (!gl) {
    showProblem('This browser has no WebGL, which the game draws with. Turn on graphics acceleration in ' +
      'its settings, or open the link in another browser.');
    return;
  }
  const loading = [download(showProgress), askHost(), readStored(), loadFonts()];
  const [code, host, stored] = await Promise.all(loading);
  new RunningPage(await Game.from(code), code, gl, stored).start(host);
}

load().catch((error) => {
  console.error(error);
  const isTooOld = !window.WebAssembly || error instanceof WebAssembly.CompileError;
  showProblem(isTooOld ? 'This browser cannot run the game. Update it, or open the link in another one.' :
    `The game did not load: ${error.message}. Check your network, and reload.`);
});
