// Renders single glyphs for the game's atlas, in its own typeface or else the system's.
const fontOf = (bold, size) => `${bold ? 700 : 500} ${size}px Quicksand, sans-serif`;

export function loadFonts() {
  return Promise.all([true, false].map((bold) => document.fonts.load(fontOf(bold, 20))));
}

export class Glyphs {
  constructor() {
    this.pen = document.createElement('canvas').getContext('2d', {willReadFrequently: true});
  }

  advance(character, bold) {
    const em = 1000;
    this.pen.font = fontOf(bold, em);
    return this.pen.measureText(String.fromCodePoint(character)).width / em;
  }

  render(character, bold, size, shift) {
    const {pen} = this;
    const text = String.fromCodePoint(character);
    if (pen.canvas.height < 3 * size) pen.canvas.width = pen.canvas.height = 3 * size;
    pen.font = fontOf(bold, size);
    const box = pen.measureText(text);
    const left = Math.floor(-box.actualBoundingBoxLeft) - 1;
    const top = Math.ceil(box.actualBoundingBoxAscent) + 1;
    this.width = Math.max(1, Math.ceil(box.actualBoundingBoxRight) + 2 - left);
    this.height = Math.max(1, Math.ceil(box.actualBoundingBoxDescent) + 1 + top);
    pen.clearRect(0, 0, this.width, this.height);
    pen.fillText(text, shift - left, top);
    return [left, top, this.width, this.height];
  }

  read() {
    const {data} = this.pen.getImageData(0, 0, this.width, this.height);
    for (let at = 0; at < data.length; at += 4) data[at] = data[at + 1] = data[at + 2] = data[at + 3];
    return data;
  }
}
