// Lays a real text field over the game's, for a phone's keyboard, dead keys, other scripts and paste.
export class Typing {
  constructor(game, canvas, touch) {
    this.game = game;
    this.canvas = canvas;
    this.touch = touch;
    this.field = document.getElementById('typing');
    this.field.addEventListener('input', () => game.call('edit', this.field.value));
    this.field.addEventListener('keydown', (event) => {
      const ending = {Enter: ['Return', 'start'], Escape: ['Escape', 'b']}[event.key];
      if (event.key === 'Tab') event.preventDefault();
      if (ending && !event.isComposing && !event.repeat) this.ending = ending;
    });
  }

  hasFocus() {
    return document.activeElement === this.field;
  }

  show(text, place, {isSecret, isSelected, isForPad}) {
    // Somebody who types with a real pad leaves the keyboard to the others.
    if (this.isShown || (isForPad && !this.touch.isInUse)) return;
    this.isShown = true;
    const {field} = this;
    const isOpening = field.hidden;
    const scale = this.canvas.clientWidth / this.canvas.width;
    const pixels = (length) => `${length * scale}px`;
    Object.assign(field.style, {
      left: pixels(place.x), top: pixels(place.y), width: pixels(place.width), height: pixels(place.height),
      fontSize: `max(16px, ${pixels(place.height * 0.48)})`,  // a phone zooms in on smaller text
    });
    field.hidden = false;
    field.type = isSecret ? 'password' : 'text';
    if (text !== null) field.value = text;
    if (isOpening || !this.touch.isInUse) field.focus();
    if (text !== null && isSelected) field.select();
  }

  // Hides the field unless this frame has shown it. Enter waits until now, when the game has all the text.
  endFrame() {
    for (const isDown of this.ending ? [true, false] : []) {
      if (this.touch.isInUse) this.touch.press(this.ending[1], isDown);
      else this.game.call('key', this.ending[0], isDown);
    }
    this.ending = null;
    if (!this.isShown && !this.field.hidden) {
      this.field.blur();
      this.field.hidden = true;
    }
    this.isShown = false;
  }

  // A page that is not on HTTPS has no navigator.clipboard.
  copy(text) {
    const source = Object.assign(document.createElement('textarea'), {value: text, readOnly: true});
    document.body.append(source);
    source.select();
    document.execCommand('copy');
    source.remove();
  }
}
