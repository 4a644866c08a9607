#include "client/canvas/fonts.hpp"

#include <array>
#include <unordered_map>

#include "client/web/imports.hpp"

// The browser renders the glyphs, since only it can reach the system's fonts.
namespace sidelong {

struct Fonts::Faces {
  std::unordered_map<char32_t, double> advances;
};

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {}

Fonts::~Fonts() = default;

double Fonts::advance(char32_t character, bool bold) {
  const auto [entry, is_new] = faces_->advances.try_emplace(character * 2 + (bold ? 1 : 0));
  if (is_new) entry->second = page_advance(character, bold);
  return entry->second;
}

const AtlasRegion& Fonts::glyph(Atlas& atlas, char32_t character, bool bold, int size, int phase) {
  const Atlas::Key key = key_of(character, bold, size, phase);
  if (const AtlasRegion* known = atlas.find(key)) return *known;
  std::array<std::int32_t, 4> box{};
  page_render_glyph(character, bold, size, 1.0 * phase / phases, box.data());
  const auto [left, top, width, height] = box;
  Image picture = Image::sized({width, height});
  page_read_glyph(picture.pixels.data());
  return atlas.add(key, picture, {1.0 * left, 1.0 * top - height, 1.0 * width, 1.0 * height});
}

}  // namespace sidelong
