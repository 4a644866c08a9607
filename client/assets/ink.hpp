#pragma once

#include "client/assets/palette.hpp"
#include "client/canvas/shape_painter.hpp"

namespace sidelong {

// Paints a shape in the style of everything that can be touched: a dark outline round a fill lit from above.
inline void ink(ShapePainter& painter, const Shape& shape, Colour colour, double outline = 0.065) {
  painter.fill(grown(shape, outline), palette::ink);
  painter.fill(shape, mix(colour, white, 0.2), mix(colour, palette::ink, 0.1));
}

}  // namespace sidelong
