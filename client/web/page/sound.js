// Plays the sounds that the game synthesises. A browser allows that only after a press.
const fadeSeconds = 0.15;

export class Sound {
  constructor(game, code) {
    this.game = game;
    this.code = code;
    this.effects = new Map();
    for (const press of ['keydown', 'pointerup', 'touchend']) addEventListener(press, () => this.wake());
    document.addEventListener('visibilitychange', () => {
      if (this.context) this.context[document.hidden ? 'suspend' : 'resume']();
    });
  }

  wake() {
    if (!this.context) {
      this.context = new AudioContext();
      // A theme takes long enough to drop frames.
      this.composer = new Worker('composer.js', {type: 'module'});
      this.composer.onmessage = ({data}) => this.startMusic(data);
    }
    this.context.resume();
  }

  play(cue, gain, pitch) {
    if (!this.context || this.context.state !== 'running') return;
    if (!this.effects.has(cue)) this.effects.set(cue, this.bufferOf(this.game.synthesise('effect', cue, 1)));
    this.start({buffer: this.effects.get(cue), playbackRate: pitch}, gain);
  }

  // Called every frame.
  playMusic(theme, gain) {
    if (!this.context) return;
    if (theme !== this.theme) {
      this.stopMusic();
      this.composer.postMessage({code: this.code, theme});
      this.theme = theme;
    }
    if (this.music && gain !== this.music.gain) this.fade(this.music, gain);
  }

  startMusic({theme, channels}) {
    if (theme !== this.theme) return;
    this.stopMusic();
    this.music = this.start({buffer: this.bufferOf(channels), loop: true}, 0);
  }

  stopMusic() {
    if (!this.music) return;
    this.fade(this.music, 0);
    this.music.source.stop(this.context.currentTime + 5 * fadeSeconds);
    this.music = null;
  }

  fade(voice, gain) {
    voice.gain = gain;
    voice.volume.gain.setTargetAtTime(gain, this.context.currentTime, fadeSeconds);
  }

  start(options, gain) {
    const source = new AudioBufferSourceNode(this.context, options);
    const volume = new GainNode(this.context, {gain});
    source.connect(volume).connect(this.context.destination);
    source.start();
    return {source, volume, gain};
  }

  bufferOf(channels) {
    const rate = this.game.call('sample_rate');
    const buffer = this.context.createBuffer(channels.length, channels[0].length, rate);
    channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
    return buffer;
  }
}
