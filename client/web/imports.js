// Emscripten links these as the functions of imports.hpp. They turn pointers into strings and arrays.
/* global addToLibrary, HEAP32, HEAPU8, Module, UTF8ToString */
addToLibrary({
  page_upload: (texture, width, height, top, bottom, pixels) => Module.painter.upload(
    texture, width, height, top, HEAPU8.subarray(pixels, pixels + 4 * width * (bottom - top))),
  page_delete_texture: (texture) => Module.painter.forget(texture),
  page_begin: (vertices, bytes) => Module.painter.begin(HEAPU8.subarray(vertices, vertices + bytes)),
  page_clip: (x, y, width, height) => Module.painter.clip(x, y, width, height),
  page_draw: (texture, isOpaque, first, count) => Module.painter.draw(texture, isOpaque, first, count),

  page_advance: (character, bold) => Module.glyphs.advance(character, bold),
  page_render_glyph: (character, bold, size, shift, box) =>
    HEAP32.set(Module.glyphs.render(character, bold, size, shift), box / 4),
  page_read_glyph: (pixels) => HEAPU8.set(Module.glyphs.read(), pixels),

  page_play: (cue, gain, pitch) => Module.sound.play(cue, gain, pitch),
  page_play_music: (theme, gain) => Module.sound.playMusic(theme, gain),
  page_rumble: (pad, strength, milliseconds) => Module.pads.rumble(pad, strength, milliseconds),

  page_open_link: () => Module.links.open(),
  page_link_state: (link) => Module.links.get(link).state,
  page_send: (link, bytes, size) => Module.links.get(link).send(HEAPU8.slice(bytes, bytes + size)),
  page_receive: (link, bytes, capacity) =>
    Module.links.get(link).receive(HEAPU8.subarray(bytes, bytes + capacity)),
  page_close_link: (link) => Module.links.close(link),

  page_edit: (text, x, y, width, height, isSecret, isSelected, isForPad) => Module.typing.show(
    text ? UTF8ToString(text) : null, {x, y, width, height}, {isSecret, isSelected, isForPad}),
  page_copy: (text) => Module.typing.copy(UTF8ToString(text)),
  page_warn: (line) => console.warn(UTF8ToString(line)),
});
