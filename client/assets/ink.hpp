#pragma once

#include "client/assets/palette.hpp"
#include "client/canvas/sketch.hpp"

namespace sidelong {

// The house style for whatever can be touched: a dark outline round a fill that is lit from above.
inline void ink(Sketch& sketch, const Shape& shape, Colour colour, double outline = 0.065) {
  sketch.fill(grown(shape, outline), palette::ink);
  sketch.fill(shape, mix(colour, white, 0.2), mix(colour, palette::ink, 0.1));
}

}  // namespace sidelong
