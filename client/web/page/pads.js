// Passes gamepads to the game, under the names that its settings use, in the standard mapping's order.
const buttons = [
  'a', 'b', 'x', 'y', 'leftshoulder', 'rightshoulder', 'lefttrigger', 'righttrigger', 'back', 'start',
  'leftstick', 'rightstick', 'dpup', 'dpdown', 'dpleft', 'dpright', 'guide',
];
const axes = ['leftx', 'lefty', 'rightx', 'righty'];

// Some browsers have no pads on a page that is not on HTTPS.
const connected = () => (navigator.getGamepads ? [...navigator.getGamepads()] : []).filter(Boolean);

export class Pads {
  constructor(game, onPress) {
    this.game = game;
    this.onPress = onPress;
    this.known = new Map();  // each pad's last values, by name
  }

  // Call once a frame.
  poll() {
    const pads = connected();
    for (const index of this.known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.game.call('detach_pad', index);
      this.known.delete(index);
    }
    for (const pad of pads) {
      if (!this.known.has(pad.index)) {
        this.game.call('attach_pad', pad.index, pad.id);
        this.known.set(pad.index, {});
      }
      pad.axes.slice(0, axes.length).forEach((value, at) => this.note(pad, 'pad_axis', axes[at], value));
      pad.buttons.slice(0, buttons.length).forEach((button, at) => {
        if (buttons[at].endsWith('trigger')) this.note(pad, 'pad_axis', buttons[at], button.value);
        else this.note(pad, 'pad_button', buttons[at], button.pressed);
      });
    }
  }

  note(pad, kind, name, value) {
    const last = this.known.get(pad.index);
    if (Number(value) === Number(last[name] || 0)) return;
    last[name] = value;
    this.game.call(kind, pad.index, name, value);
    if (value === true) this.onPress();
  }

  rumble(index, strength, duration) {
    const pad = connected().find((one) => one.index === index);
    const effect = {duration, strongMagnitude: strength, weakMagnitude: strength};
    if (pad && pad.vibrationActuator) pad.vibrationActuator.playEffect('dual-rumble', effect);
  }
}
