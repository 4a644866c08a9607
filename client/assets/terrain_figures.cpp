#include "client/assets/terrain_figures.hpp"

#include <numbers>

#include "client/assets/ink.hpp"

namespace sidelong {
namespace {

// Returns the part of a cell that is more than `depth` from open air, with a wavy edge. Every cell computes
// the edge the same way, so the bands of soil and rock join up.
Shape deeper_than(double depth, int joins, Vec2 parity) {
  std::vector<Shape> air;
  for (std::size_t i = 0; i < joined::neighbours.size(); ++i) {
    const Vec2 corner = to_vec2(joined::neighbours[i]);
    if ((joins >> i & 1) == 0) air.push_back(box_shape({corner.x, corner.y, 1, 1}));
  }
  return {{-1, -1, 3, 3}, [=](Vec2 p) {
            double nearest = 2;
            for (const Shape& cell : air) nearest = std::min(nearest, cell.distance(p));
            const Vec2 phase = (p + parity) * std::numbers::pi;
            const double wave =
                std::sin(phase.x + 1) + std::sin(phase.y) + 0.5 * std::sin(3 * phase.x + 2 * phase.y);
            return depth * (1 + 0.11 * wave) - nearest;
          }};
}

void draw_turf(ShapePainter& painter, const Theme& theme, const Shape& body, int joins, bool odd) {
  const Rect span = cell_outline(joins, 1, 0.06);
  Shape turf = box_shape({span.x, 0.76, span.width, 0.27}, 0.13) |
               (odd ? oval({0.3, 0.78}, {0.22, 0.12}) | disc({0.74, 0.74}, 0.13)
                    : stroke({0.24, 0.8}, {0.24, 0.69}, 0.11) | oval({0.66, 0.78}, {0.25, 0.1}));
  if (theme.id == ThemeId::cave)
    turf = box_shape({span.x, 0.76, span.width, 0.27}, 0.13) |
           box_shape({odd ? 0.1 : 0.3, 0.66, 0.6, 0.2}, 0.08);
  if ((joins & joined::left) == 0) turf = turf | stroke({0.06, 0.86}, {0.04, 0.64}, 0.12, 0.09);
  if ((joins & joined::right) == 0) turf = turf | stroke({0.94, 0.86}, {0.96, 0.68}, 0.12, 0.09);
  painter.fill(moved(turf, {0, -0.09}) & body, faded(theme.foreground, 0.45));
  painter.fill(turf, theme.turf);
  painter.fill(turf - moved(box_shape({span.x - 0.04, 0, span.width + 0.08, 1.03}, 0.16), {0, -0.11}),
               theme.turf_light);
}

void draw_ground(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  const int bits = variant / theme_count;
  const int joins = bits & joined::all;
  const Vec2 parity = to_vec2(Cell{bits >> 8 & 1, bits >> 9 & 1});
  const Shape body = box_shape(cell_outline(joins, 1, 0), 0.24);
  const Shape core = grown(body, -0.1);
  const bool has_turf = (joins & joined::up) == 0;
  painter.fill(body, theme.crust);
  painter.fill(core & deeper_than(0.27, joins, parity), theme.soil);
  painter.fill(core & deeper_than(0.72, joins, parity), theme.rock);
  if ((joins & joined::sides) != joined::sides && parity.x == parity.y) {
    painter.fill(box_shape(Rect::around({0.38 + 0.22 * parity.x, 0.4}, {0.26, 0.13}), 0.06), theme.crust);
  }
  painter.fill(rim(body, 0.06),
               mix(theme.crust, theme.id == ThemeId::meadow ? theme.wood : theme.leaf, 0.33));
  if (has_turf) draw_turf(painter, theme, body, joins, parity.x > 0);
}

void draw_platform(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  const int joins = variant / theme_count;
  const Rect span = cell_outline(joins, 1, -0.04);
  const Colour dark = mix(theme.wood, palette::ink, 0.45);
  const Shape bracket = box_shape({-0.11, 0.58, 0.22, 0.2}, 0.07);
  if ((joins & joined::left) == 0) ink(painter, moved(bracket, {0.3, 0}), dark, 0.045);
  if ((joins & joined::right) == 0) ink(painter, moved(bracket, {0.7, 0}), dark, 0.045);
  ink(painter, box_shape({span.x, 0.74, span.width, 0.23}, 0.09), theme.wood, 0.05);
  painter.fill(box_shape({span.x + 0.05, 0.9, span.width - 0.1, 0.07}, 0.03), mix(theme.wood, white, 0.55));
  painter.fill(stroke({0.5, 0.77}, {0.5, 0.87}, 0.02), dark);
}

void draw_bridge(ShapePainter& painter, int variant) {
  const auto depth = static_cast<Depth>(variant / theme_count / 2);
  const Colour stone = depth == Depth::ground ? mix(theme_in(variant).wood, rgb(0xd8c8b8), 0.4)
                                              : mix(depth_colour(depth), rgb(0x6a4fe0), 0.25);
  const double way = variant / theme_count % 2 == 0 ? 1 : -1;
  const auto at = [&](double x, double y) { return Vec2{0.5 + way * x, y}; };
  const Shape block = box_shape({0.06, 0.06, 0.88, 0.9}, 0.13) - disc(at(0.47, 0.04), 0.2);
  ink(painter, block, stone, 0.055);
  painter.fill(block - moved(block, {0, 0.13}), mix(stone, palette::ink, 0.3));
  painter.fill(block - moved(block, {0, -0.09}), mix(stone, white, 0.55));
  painter.fill(stroke(at(0.08, 0.96), at(-0.06, 0.68), 0.04, 0.035) |
                   stroke(at(-0.06, 0.68), at(0.12, 0.46), 0.035, 0.03) |
                   stroke(at(0.12, 0.46), at(0, 0.22), 0.03, 0.012) |
                   stroke(at(-0.06, 0.68), at(-0.28, 0.56), 0.03, 0.012),
               mix(stone, palette::ink, 0.7));
}

// Draws a cell of a depth layer. Far cells are round-cornered glass that glints; near ones are square and
// dark, with diamonds. Both light up while the camera is pinned.
void draw_depth_slab(ShapePainter& painter, int variant) {
  const bool near = (variant & 16) != 0;
  const bool pinned = (variant & 32) != 0;
  const bool one_way = (variant & 64) != 0;
  const Colour light = depth_colour(near ? Depth::near : Depth::far);
  const Colour dark = near ? rgb(0x3b0d4d) : faded(rgb(0x0b5a86), 0.68);
  Rect outline = cell_outline(variant & joined::sides, 1, 0);
  if (one_way) outline = {outline.x, 0.54, outline.width, 0.46};
  const Shape body = box_shape(outline, near ? 0.07 : std::min(0.32, outline.height / 2));
  painter.blur(grown(body, 0.08), faded(light, pinned ? 0.75 : 0.4), 0.42);
  if (near) painter.fill(moved(body, {0, -0.12}), faded(palette::ink, 0.55));
  painter.fill(rim(grown(body, near ? 0.07 : 0.045), 0.1), palette::ink);
  painter.fill(body, pinned ? mix(light, near ? rgb(0x8a12b4) : rgb(0x0d8fc9), near ? 0.8 : 0.6) : dark);
  painter.fill(rim(body, near && !one_way ? 0.12 : 0.08), pinned ? mix(light, white, 0.7) : light);
  if (one_way && !near) return;
  const Shape diamond = one_way ? star({0.5, 0.77}, 2, 0.11, 0.11) : star({0.5, 0.5}, 2, 0.2, 0.2);
  const Shape glint = stroke({0.28, 0.32}, {0.58, 0.7}, 0.05) | stroke({0.54, 0.32}, {0.7, 0.52}, 0.03);
  if (near) painter.fill(pinned ? diamond : rim(diamond, 0.06), pinned ? white : light);
  if (!near) painter.fill(glint, pinned ? white : faded(light, 0.55));
}

}  // namespace

Rect cell_outline(int joins, double joined_by, double open_by) {
  const auto by = [&](int side) { return (joins & side) != 0 ? joined_by : open_by; };
  return Rect::between({-by(joined::left), -by(joined::down)}, {1 + by(joined::right), 1 + by(joined::up)});
}

constinit const Figure ground_figure{{-0.1, -0.05, 1.2, 1.12}, draw_ground};
constinit const Figure platform_figure{{-0.05, 0.4, 1.1, 0.65}, draw_platform};
constinit const Figure bridge_figure{{0, 0, 1, 1.05}, draw_bridge};
constinit const Figure depth_slab_figure{{-0.3, -0.3, 1.6, 1.6}, draw_depth_slab};

}  // namespace sidelong
