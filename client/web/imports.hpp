#pragma once

#include <cstddef>
#include <cstdint>

// What the page's JavaScript does for the game. imports.js passes each call on to a module in page/.
extern "C" {

// Sends rows `top` to `bottom` of an image, to which `pixels` points. A new number makes a texture.
void page_upload(int texture, int width, int height, int top, int bottom, const void* pixels);
void page_delete_texture(int texture);
void page_begin(const void* vertices, std::size_t bytes);
void page_clip(double x, double y, double width, double height);
// Texture 0 is none.
void page_draw(int texture, bool is_opaque, std::size_t first, std::size_t count);

// Returns a character's width in ems.
double page_advance(char32_t character, bool bold);
// Renders a glyph, and writes its left edge and top, counted up from the origin, and its width and height.
void page_render_glyph(char32_t character, bool bold, int size, double shift, std::int32_t* box);
// Writes that glyph's pixels, in premultiplied white.
void page_read_glyph(void* pixels);

void page_play(int cue, double gain, double pitch);
void page_play_music(int theme, double gain);
void page_rumble(int pad, double strength, double milliseconds);

// A link carries datagrams to the server that the page came from.
enum class LinkState : int { opening, open, closed };
int page_open_link();
LinkState page_link_state(int link);
void page_send(int link, const std::uint8_t* bytes, std::size_t size);
// Returns the size of the next datagram, or 0 if there is none.
std::size_t page_receive(int link, std::uint8_t* bytes, std::size_t capacity);
void page_close_link(int link);

// Shows a real text field for this frame. `text` is null if the field already holds it.
void page_edit(const char* text, double x, double y, double width, double height, bool is_secret,
               bool is_selected, bool is_for_pad);
void page_copy(const char* text);
void page_warn(const char* line);
}
