// The canvas's antialiased shapes. Round ones are cut from discs and rings in the atlas.
#include "client/canvas/atlas.hpp"
#include "client/canvas/canvas.hpp"

namespace sidelong {
namespace {

constexpr int max_round_radius = 256;
constexpr int ring_steps = 64;  // a ring's thickness is counted in 1/ring_steps of its radius

// A disc or a ring. The variant is the ring's thickness, or 0 for a disc.
constexpr Figure round_figure{{-1, -1, 2, 2}, [](ShapePainter& painter, int thickness) {
                                const Shape whole = disc({}, 1);
                                painter.fill(thickness ? rim(whole, 1.0 * thickness / ring_steps) : whole,
                                             white);
                              }};

constexpr Figure glow_figure{{-1, -1, 2, 2},
                             [](ShapePainter& painter, int) { painter.blur(disc({}, 0.4), white, 1.2); }};

// Returns the region of a disc or ring. Similar large radii share one, so that a growing circle does not
// flood the atlas.
const AtlasRegion& round_region(Atlas& atlas, double radius, double thickness) {
  const int pixels = std::clamp(ceil_of(radius - 0.25), 1, max_round_radius);
  const int step = 1 + pixels / 16;
  const int steps = thickness > 0 && thickness < radius ? ceil_of(thickness / radius * ring_steps) : 0;
  return atlas.region(round_figure, steps, (pixels + step - 1) / step * step);
}

double corner_for(const Rect& box, double radius) {
  return std::min({std::max(std::round(radius), 1.0), box.width / 2, box.height / 2});
}

}  // namespace

void Canvas::gradient(const Rect& rect, Colour top, Colour bottom) {
  if (!rect.empty()) quad(corners_of(rect), {top, top, bottom, bottom});
}

// Draws a border: corners from the region's quarters, and sides stretched from its middle. The centre is left
// out.
void Canvas::nine_slice(const AtlasRegion& region, const Rect& rect, double corner, Colour colour) {
  const AtlasRegion unit = region.cropped({-1, -1, 2, 2});
  const std::array xs{rect.x, rect.x + corner, rect.right() - corner, rect.right()};
  const std::array ys{rect.y, rect.y + corner, rect.bottom() - corner, rect.bottom()};
  const std::array from{unit.source.low(), unit.source.centre(), unit.source.centre(), unit.source.high()};
  for (int part = 0; part < 9; ++part) {
    const int x = part % 3;
    const int y = part / 3;
    const Rect target = Rect::between({xs[x], ys[y]}, {xs[x + 1], ys[y + 1]});
    if (part == 4 || target.empty()) continue;
    quad(corners_of(target),
         {unit.image, Rect::between({from[x].x, from[y].y}, {from[x + 1].x, from[y + 1].y}), {}}, colour);
  }
}

void Canvas::rounded_box(const Rect& rect, double radius, Colour colour) {
  const Rect box = rect.snapped();
  if (box.empty()) return;
  const double corner = corner_for(box, radius);
  fill(box.grown(-corner), colour);
  nine_slice(round_region(*atlas_, corner, 0), box, corner, colour);
}

void Canvas::rounded_outline(const Rect& rect, double radius, double thickness, Colour colour) {
  const Rect box = rect.snapped();
  if (box.empty()) return;
  const double corner = corner_for(box, std::max(radius, thickness));
  nine_slice(round_region(*atlas_, corner, thickness), box, corner, colour);
}

void Canvas::circle(Vec2 centre, double radius, Colour colour) { ring(centre, radius, 0, colour); }

void Canvas::ring(Vec2 centre, double radius, double thickness, Colour colour) {
  if (radius <= 0) return;
  const AtlasRegion& region = round_region(*atlas_, radius, thickness);
  quad(corners_of(Rect::around(centre, region.extent.size() * radius)), region, colour);
}

void Canvas::glow(Vec2 centre, double radius, Colour colour) {
  const AtlasRegion& region = atlas_->region(glow_figure, 0, 32);
  quad(corners_of(Rect::around(centre, region.extent.size() * radius)), region, colour);
}

void Canvas::line(Vec2 from, Vec2 to, double thickness, Colour colour) {
  if (from == to) return circle(from, thickness / 2, colour);
  const AtlasRegion& region = round_region(*atlas_, thickness / 2, 0);
  const Vec2 along = (to - from) * (region.extent.width * thickness / 4 / length(to - from));
  const Vec2 across{-along.y, along.x};
  const std::array stops{from - along, from, to, to + along};
  const Rect& source = region.source;
  const std::array xs{source.x, source.centre().x, source.centre().x, source.right()};
  for (std::size_t i = 0; i < 3; ++i) {
    quad({stops[i] - across, stops[i + 1] - across, stops[i + 1] + across, stops[i] + across},
         {region.image, {xs[i], source.y, xs[i + 1] - xs[i], source.height}, {}}, colour);
  }
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) {
  if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) std::swap(b, c);
  quad({a, b, c, c}, {colour, colour, colour, colour});
  feather(a, b, colour, colour);
  feather(b, c, colour, colour);
  feather(c, a, colour, colour);
}

void Canvas::picture(const ImagePtr& image, const Rect& rect, Colour tint) {
  if (image) quad(corners_of(rect), {image, {0, 0, 1.0 * image->width, 1.0 * image->height}, {}}, tint);
}

}  // namespace sidelong
