// Draws the game's triangles with WebGL.
const vertexBytes = 20;

const vertexShader = `
  attribute vec2 place; attribute vec4 colour; attribute vec2 texel;
  uniform vec2 screen; uniform vec2 imageSize;
  varying vec4 tint; varying vec2 at;
  void main() {
    gl_Position = vec4((place / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    tint = colour;
    at = texel / imageSize;
  }`;

const fragmentShader = (colour) => `
  precision highp float;
  uniform sampler2D image;
  varying vec4 tint; varying vec2 at;
  void main() { gl_FragColor = ${colour}; }`;

function link(gl, colour) {
  const program = gl.createProgram();
  const sources = [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader(colour)]];
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  ['place', 'colour', 'texel'].forEach((name, index) => gl.bindAttribLocation(program, index, name));
  gl.linkProgram(program);
  const uniform = (name) => gl.getUniformLocation(program, name);
  return {program, screen: uniform('screen'), imageSize: uniform('imageSize')};
}

export function contextOf(canvas) {
  return canvas.getContext('webgl', {alpha: false, antialias: false, depth: false});
}

// Make a new one after the context has been lost and restored.
export class Painter {
  constructor(gl) {
    this.gl = gl;
    this.textures = new Map();
    this.flat = link(gl, 'tint');
    this.textured = link(gl, 'tint * texture2D(image, at)');
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, 0);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, vertexBytes, 8);
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, vertexBytes, 12);
    [0, 1, 2].forEach((index) => gl.enableVertexAttribArray(index));
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.SCISSOR_TEST);
  }

  upload(number, width, height, top, rows) {
    const gl = this.gl;
    const isNew = !this.textures.has(number);
    if (isNew) this.textures.set(number, {texture: gl.createTexture(), width, height});
    gl.bindTexture(gl.TEXTURE_2D, this.textures.get(number).texture);
    if (!isNew) {
      const count = rows.length / 4 / width;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, width, count, gl.RGBA, gl.UNSIGNED_BYTE, rows);
      return;
    }
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  forget(number) {
    this.gl.deleteTexture(this.textures.get(number).texture);
    this.textures.delete(number);
  }

  begin(vertices) {
    const gl = this.gl;
    gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    for (const {program, screen} of [this.flat, this.textured]) {
      gl.useProgram(program);
      gl.uniform2f(screen, gl.canvas.width, gl.canvas.height);
    }
  }

  clip(x, y, width, height) {
    this.gl.scissor(x, this.gl.canvas.height - y - height, width, height);
  }

  draw(number, isOpaque, first, count) {
    const gl = this.gl;
    const image = this.textures.get(number);
    gl.useProgram((image ? this.textured : this.flat).program);
    if (image) {
      gl.bindTexture(gl.TEXTURE_2D, image.texture);
      gl.uniform2f(this.textured.imageSize, image.width, image.height);
    }
    gl[isOpaque ? 'disable' : 'enable'](gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, first, count);
  }
}
