#pragma once

#include <functional>
#include <vector>

#include "client/canvas/geometry.hpp"

namespace sidelong {

// A shape as a signed distance field, negative inside, so it is sharp at any scale. y is up.
struct Shape {
  Rect bounds;
  std::function<double(Vec2)> distance;
};

Shape disc(Vec2 centre, double radius);
Shape oval(Vec2 centre, Vec2 radii);
Shape box_shape(const Rect& rect, double corner_radius = 0);
Shape polygon(std::vector<Vec2> corners);
// Returns a line with round ends, whose radius changes along it.
Shape stroke(Vec2 from, Vec2 to, double from_radius, double to_radius);
inline Shape stroke(Vec2 from, Vec2 to, double radius) { return stroke(from, to, radius, radius); }
// Returns a stroke along the quadratic Bézier curve whose control point is `bend`.
Shape curve(Vec2 from, Vec2 bend, Vec2 to, double from_radius, double to_radius);
Shape star(Vec2 centre, int points, double inner_radius, double outer_radius);

// Grows a shape by `margin`, which rounds its corners; a negative margin shrinks it.
Shape grown(Shape shape, double margin);
// Returns the band just inside a shape's outline.
Shape rim(Shape shape, double thickness);
Shape moved(Shape shape, Vec2 by);
// Returns the union of a shape and its reflection in x = 0.
Shape mirrored(Shape shape);

Shape operator|(Shape a, Shape b);
Shape operator&(Shape a, Shape b);
Shape operator-(Shape a, Shape b);

}  // namespace sidelong
