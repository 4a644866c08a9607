#include <utf8proc.h>

#include "client/canvas/canvas.hpp"
#include "client/canvas/fonts.hpp"

namespace sidelong {
namespace {

constexpr double capital_height = 0.7;  // in ems
constexpr char32_t ellipsis = U'…';
constexpr char32_t replacement_character = 0xfffd;

// Removes and returns the first character of `text`, which must not be empty.
char32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  text.remove_prefix(std::max<utf8proc_ssize_t>(bytes, 1));
  return bytes > 0 ? std::max<char32_t>(character, U' ') : replacement_character;
}

int pixel_size(const TextStyle& style) { return std::clamp(floor_of(style.size + 0.5), 1, 800); }

double advance_of(Fonts& fonts, char32_t character, const TextStyle& style) {
  const bool as_zero = style.tabular && character >= U'0' && character <= U'9';
  return fonts.advance(as_zero ? U'0' : character, style.bold) * pixel_size(style);
}

struct SetLine {
  std::u32string characters;
  double width = 0;
};

SetLine set_line(Fonts& fonts, std::string_view text, const TextStyle& style) {
  SetLine line;
  while (!text.empty() && line.width <= style.max_width) {
    line.characters.push_back(take_character(text));
    line.width += advance_of(fonts, line.characters.back(), style);
  }
  if (line.width <= style.max_width) return line;
  line.width += advance_of(fonts, ellipsis, style);
  for (; !line.characters.empty() && line.width > style.max_width; line.characters.pop_back()) {
    line.width -= advance_of(fonts, line.characters.back(), style);
  }
  line.characters.push_back(ellipsis);
  return line;
}

}  // namespace

double Canvas::text(std::string_view text, Vec2 anchor, const TextStyle& style) {
  const SetLine line = set_line(*fonts_, text, style);
  const int size = pixel_size(style);
  double x = anchor.x - line.width * static_cast<int>(style.align) / 2;
  const double baseline = std::round(anchor.y + size * capital_height / 2);
  scene_.texts.push_back({std::string(text), {x, anchor.y - size / 2.0, line.width, 1.0 * size}});
  for (const char32_t character : line.characters) {
    const double advance = advance_of(*fonts_, character, style);
    const double start = x + (advance - fonts_->advance(character, style.bold) * size) / 2;
    const int pixel = floor_of(start);
    const int phase = size < 32 ? floor_of((start - pixel) * Fonts::phases) : 0;
    const AtlasRegion& glyph = fonts_->glyph(*atlas_, character, style.bold, size, phase);
    const Rect& shape = glyph.extent;
    quad(corners_of({pixel + shape.x, baseline - shape.bottom(), shape.width, shape.height}), glyph,
         style.colour);
    x += advance;
  }
  return line.width;
}

double Canvas::text_width(std::string_view text, const TextStyle& style) {
  return set_line(*fonts_, text, style).width;
}

std::vector<std::string> Canvas::wrap(std::string_view text, const TextStyle& style, double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view rest = text;
    std::size_t fitting = 0;  // bytes
    for (double used = 0; !rest.empty() && rest.front() != '\n'; fitting = text.size() - rest.size()) {
      used += advance_of(*fonts_, take_character(rest), style);
      if (used > width && fitting > 0) break;
    }
    if (fitting < text.size() && text[fitting] != '\n') {
      const std::size_t space = text.rfind(' ', fitting);
      if (space != std::string_view::npos && space > 0) fitting = space;
    }
    lines.emplace_back(text.substr(0, fitting));
    text.remove_prefix(fitting);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace sidelong
