// The buttons on a touch screen. To the game they are one more pad.
export const touchPad = 1000;
export const isTouchScreen = matchMedia('(pointer: coarse)').matches;

const tapMs = 250;

// Calls `onChange` with each move of a finger that came down on the element, with null when it lifts, and
// with the time.
function follow(element, onChange) {
  for (const kind of ['pointerdown', 'pointermove']) {
    element.addEventListener(kind, (event) => event.buttons && onChange(event, event.timeStamp));
  }
  for (const kind of ['pointerup', 'pointercancel']) {
    element.addEventListener(kind, (event) => onChange(null, event.timeStamp));
  }
}

export class Touch {
  constructor(game) {
    this.game = game;
    this.held = new Set();
    this.isInUse = false;
    this.layer = document.getElementById('touch');
    this.buttons = document.getElementById('buttons');
    this.menu = document.getElementById('menu');
  }

  // Call it once the game has started.
  listen() {
    addEventListener('pointerdown', (event) => this.use(event.pointerType === 'touch'), {capture: true});
    addEventListener('keydown', (event) => event.target.id === 'typing' || this.use(false));
    this.use(isTouchScreen);

    follow(document.getElementById('cross'), (finger) => this.steer(finger));
    for (const button of this.buttons.querySelectorAll('[data-control]')) this.wire(button);
    this.menu.addEventListener('click', () => {
      for (const isDown of [true, false]) this.press(this.isPlaying ? 'start' : 'b', isDown);
    });
    const fullscreen = document.getElementById('fullscreen');
    fullscreen.hidden = !document.fullscreenEnabled;
    fullscreen.addEventListener('click', () => {
      for (const isDown of [true, false]) this.game.call('key', 'F11', isDown);
    });
  }

  use(isInUse) {
    if (isInUse && !this.isAttached) this.game.call('attach_pad', touchPad, 'touch');
    this.isAttached = this.isAttached || isInUse;
    this.isInUse = isInUse;
    this.layer.hidden = !isInUse;
  }

  show({isPlaying, needsButtons}) {
    if (isPlaying !== this.isPlaying) this.menu.textContent = isPlaying ? 'Menu' : 'Back';
    this.isPlaying = isPlaying;
    this.buttons.style.visibility = needsButtons ? '' : 'hidden';
  }

  press(control, isDown) {
    if (isDown === this.held.has(control)) return;
    this.held[isDown ? 'add' : 'delete'](control);
    this.game.call('pad_button', touchPad, control, isDown);
  }

  steer(finger) {
    const box = document.getElementById('cross').getBoundingClientRect();
    const across = finger ? (finger.clientX - box.x) / box.width : 0.5;
    const down = finger ? (finger.clientY - box.y) / box.height : 0.5;
    const isMiddle = Math.abs(across - 0.5) < 0.12;
    this.press('dpleft', !isMiddle && across < 0.5);
    this.press('dpright', !isMiddle && across > 0.5);
    this.press('dpdown', isMiddle && down > 0.65);
    this.press('dpup', isMiddle && down < 0.25);
  }

  // Two thumbs cannot run, jump and hold the pin, so a tap on the pin keeps it down until the next.
  wire(button) {
    const {control} = button.dataset;
    let downAt = null;
    let wasKept = false;
    follow(button, (finger, time) => {
      if (finger && downAt !== null) return;
      if (finger) wasKept = this.held.has(control);
      const isKept = control === 'rightshoulder' && !wasKept && time - downAt < tapMs;
      downAt = finger ? time : null;
      this.press(control, Boolean(finger) || isKept);
      button.classList.toggle('held', this.held.has(control));
    });
  }
}
