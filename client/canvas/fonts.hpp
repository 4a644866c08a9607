#pragma once

#include <memory>

#include "client/canvas/atlas.hpp"

namespace sidelong {

// Renders glyphs from the shipped typeface or, for a character that it lacks, the best system font that has
// it.
class Fonts {
 public:
  // Glyphs are rendered at this many subpixel offsets, which keeps small text evenly spaced.
  static constexpr int phases = 3;

  // Throws Error if the shipped font is missing.
  Fonts();
  ~Fonts();

  // Returns a character's advance width, in ems.
  double advance(char32_t character, bool bold);
  // Returns a white glyph, whose extent is in pixels from its origin on the baseline.
  const AtlasRegion& glyph(Atlas& atlas, char32_t character, bool bold, int size, int phase);

 private:
  Atlas::Key key_of(char32_t character, bool bold, int size, int phase) const {
    return {this, (std::uint64_t{character} * 2 + (bold ? 1 : 0)) * phases + phase, size};
  }

  struct Faces;
  std::unique_ptr<Faces> faces_;
};

}  // namespace sidelong
