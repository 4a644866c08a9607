#include "client/canvas/pen.hpp"

namespace sidelong {
namespace {

constexpr double finest_density = 192;

// Returns the resolution at which to render figures. It moves in quarter octaves, so that resizing the window
// does not re-render every figure each frame.
int density_for(double pixels) {
  return ceil_of(std::exp2(std::ceil(4 * std::log2(std::clamp(pixels, 4.0, finest_density))) / 4));
}

}  // namespace

Pen::Pen(Canvas& canvas, const Transform& to_screen, double sharpness)
    : canvas_(&canvas),
      to_screen_(to_screen),
      visible_(to_screen.inverse().bounds_of(canvas.clip())),
      cell_pixels_(std::sqrt(length(to_screen.x_axis) * length(to_screen.y_axis))),
      density_(density_for(cell_pixels_ * sharpness)) {}

Pen Pen::upright(Canvas& canvas, Vec2 at, double cell_pixels) {
  return {canvas, placed(at, {cell_pixels, -cell_pixels})};
}

Pen Pen::through(const Transform& inner) const {
  Pen pen = *this;
  pen.to_screen_ = to_screen_ * inner;
  pen.visible_ = inner.inverse().bounds_of(visible_);
  return pen;
}

Pen Pen::magnified(double times) const {
  Pen pen = *this;
  if (times > 1) pen.density_ = density_for(density_ * times);
  return pen;
}

void Pen::draw(const AtlasRegion& region, const Transform& place, Colour tint) const {
  const Transform all = to_screen_ * place;
  const Quad corners = corners_of(region.extent);
  canvas_->quad({all(corners[3]), all(corners[2]), all(corners[1]), all(corners[0])}, region, tint);
}

Quad Pen::on_screen(const Quad& corners) const {
  return {to_screen_(corners[0]), to_screen_(corners[1]), to_screen_(corners[2]), to_screen_(corners[3])};
}

void Pen::quad(const Quad& corners, const std::array<Colour, 4>& colours) const {
  canvas_->quad(on_screen(corners), colours);
}

void Pen::translucent_quad(const Quad& corners, const std::array<Colour, 4>& colours) const {
  canvas_->translucent_quad(on_screen(corners), colours);
}

void Pen::gradient(const Rect& rect, Colour top, Colour bottom) const {
  if (!rect.empty()) quad(corners_of(rect), {bottom, bottom, top, top});
}

void Pen::feather(Vec2 a, Vec2 b, Colour at_a, Colour at_b) const {
  canvas_->feather(to_screen_(a), to_screen_(b), at_a, at_b);
}

void Pen::line(Vec2 from, Vec2 to, double thickness, Colour colour) const {
  canvas_->line(to_screen_(from), to_screen_(to), std::max(1.0, thickness * cell_pixels_), colour);
}

void Pen::dots(Vec2 from, Vec2 to, double radius, double gap, double phase, Colour colour) const {
  const double whole = length(to - from);
  if (whole < gap) return;
  const Vec2 way = (to - from) / whole;
  const double spacing = std::max(gap, 4 / cell_pixels_);
  // Only the part of the line near the view is visited, however long the line.
  const double nearest = dot(visible_.centre() - from, way);
  const double reach = length(visible_.size()) / 2;
  const double start = (phase - std::floor(phase)) * spacing;
  const int last = floor_of((std::min(whole, nearest + reach) - start) / spacing);
  for (int i = std::max(0, floor_of((nearest - reach) / spacing)); i <= last; ++i) {
    circle(from + way * (start + i * spacing), radius, colour);
  }
}

void Pen::circle(Vec2 centre, double radius, Colour colour) const {
  canvas_->circle(to_screen_(centre), radius * cell_pixels_, colour);
}

void Pen::glow(Vec2 centre, double radius, Colour colour) const {
  canvas_->glow(to_screen_(centre), radius * cell_pixels_, colour);
}

}  // namespace sidelong
