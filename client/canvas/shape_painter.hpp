#pragma once

#include "client/canvas/scene.hpp"
#include "client/canvas/shape.hpp"

namespace sidelong {

// Paints antialiased shapes into an image.
class ShapePainter {
 public:
  // `density` is in pixels per unit.
  ShapePainter(const Rect& extent, double density);

  void fill(const Shape& shape, Colour colour) { fill(shape, colour, colour); }
  void fill(const Shape& shape, Colour top, Colour bottom) { paint(shape, top, bottom, 0); }
  // Paints a shape that fades out over `softness` across its outline, as a glow or a shadow.
  void blur(const Shape& shape, Colour colour, double softness) { paint(shape, colour, colour, softness); }

  const Image& image() const { return image_; }
  // Returns the area that the image covers: the extent asked for, grown to whole pixels.
  const Rect& extent() const { return extent_; }

 private:
  void paint(const Shape& shape, Colour top, Colour bottom, double softness);

  double density_;
  Rect extent_;
  Image image_;
};

// A procedural sprite that can be rendered at any scale. The atlas keys it by address, so it must be a
// constant.
struct Figure {
  Rect extent;
  void (*draw)(ShapePainter& painter, int variant) = nullptr;
};

}  // namespace sidelong
