#pragma once

#include "client/canvas/scene.hpp"
#include "client/canvas/shape.hpp"

namespace sidelong {

// Paints shapes into an image, with smooth edges.
class ShapePainter {
 public:
  // `density` is in pixels a unit.
  ShapePainter(const Rect& extent, double density);

  void fill(const Shape& shape, Colour colour) { fill(shape, colour, colour); }
  void fill(const Shape& shape, Colour top, Colour bottom) { paint(shape, top, bottom, 0); }
  // Fades out over `softness` across the outline: a glow or a shadow.
  void blur(const Shape& shape, Colour colour, double softness) { paint(shape, colour, colour, softness); }

  const Image& image() const { return image_; }
  // What the image covers: the extent asked for, grown to whole pixels.
  const Rect& extent() const { return extent_; }

 private:
  void paint(const Shape& shape, Colour top, Colour bottom, double softness);

  double density_;
  Rect extent_;
  Image image_;
};

// A drawing that can be made at any scale. It is known by its address, so it is a constant.
struct Figure {
  Rect extent;
  void (*draw)(ShapePainter& painter, int variant) = nullptr;
};

}  // namespace sidelong
