#pragma once

#include <memory>

#include "client/canvas/atlas.hpp"

namespace sidelong {

// The shipped typeface and, for each character that it lacks, the system's best font that has it.
class Fonts {
 public:
  // Glyphs are made at this many offsets within a pixel, which keeps small text evenly spaced.
  static constexpr int phases = 3;

  // Throws Error if the shipped font is missing.
  Fonts();
  ~Fonts();

  // In ems.
  double advance(char32_t character, bool bold);
  // White. Its extent is in pixels from the start of the baseline.
  const AtlasRegion& glyph(Atlas& atlas, char32_t character, bool bold, int size, int phase);

 private:
  struct Faces;
  std::unique_ptr<Faces> faces_;
};

}  // namespace sidelong
