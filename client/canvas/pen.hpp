#pragma once

#include "client/canvas/atlas.hpp"
#include "client/canvas/canvas.hpp"

namespace sidelong {

// Returns a transform that scales, rotates anticlockwise, then translates.
inline Transform placed(Vec2 at, Vec2 stretch = {1, 1}, double radians = 0) {
  const Transform upright = Transform::scaling(stretch);
  return Transform::moving(at) * (radians == 0 ? upright : Transform::turning(radians) * upright);
}

// Draws on a canvas in its own coordinate space, measured in cells with y up.
class Pen {
 public:
  // Figures are supersampled by a factor of `sharpness`, which keeps them crisp at subpixel positions.
  Pen(Canvas& canvas, const Transform& to_screen, double sharpness = 1.5);
  // Returns an unrotated pen whose cells are `cell_pixels` wide, and whose origin is at `at` on screen.
  static Pen upright(Canvas& canvas, Vec2 at, double cell_pixels);

  // Returns a pen for a space nested in this one. It draws figures at the same resolution.
  Pen through(const Transform& inner) const;

  // Returns a pen whose figures stay sharp when drawn at `times` their size.
  Pen magnified(double times) const;

  Canvas& canvas() const { return *canvas_; }
  const Transform& to_screen() const { return to_screen_; }
  // Returns the bounds of the canvas's clip rectangle, in the pen's space.
  const Rect& visible() const { return visible_; }
  double cell_pixels() const { return cell_pixels_; }

  const AtlasRegion& region(const Figure& figure, int variant = 0) const {
    return canvas_->atlas().region(figure, variant, density_);
  }
  void draw(const AtlasRegion& region, const Transform& place, Colour tint = white) const;
  void draw(const Figure& figure, int variant, const Transform& place, Colour tint = white) const {
    draw(region(figure, variant), place, tint);
  }

  void quad(const Quad& corners, const std::array<Colour, 4>& colours) const;
  void translucent_quad(const Quad& corners, const std::array<Colour, 4>& colours) const;
  void fill(const Rect& rect, Colour colour) const { gradient(rect, colour, colour); }
  void gradient(const Rect& rect, Colour top, Colour bottom) const;
  // Antialiases the edge from `a` to `b`, on its left.
  void feather(Vec2 a, Vec2 b, Colour at_a, Colour at_b) const;
  void line(Vec2 from, Vec2 to, double thickness, Colour colour) const;
  // Draws a line of dots `gap` apart, which move towards `to` as `phase` rises.
  void dots(Vec2 from, Vec2 to, double radius, double gap, double phase, Colour colour) const;
  void circle(Vec2 centre, double radius, Colour colour) const;
  void glow(Vec2 centre, double radius, Colour colour) const;

 private:
  Quad on_screen(const Quad& corners) const;
  Canvas* canvas_;
  Transform to_screen_;
  Rect visible_;
  double cell_pixels_;
  int density_;
};

}  // namespace sidelong
