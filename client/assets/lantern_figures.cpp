#include "client/assets/lantern_figures.hpp"

#include <numbers>

#include "client/assets/ink.hpp"

namespace sidelong {
namespace {

constexpr Colour lantern_metal = rgb(0x5a4a78);

Shape emblem(int lantern, Vec2 centre, double radius) {
  const auto at = [&](double x, double y) { return centre + Vec2{x, y} * radius; };
  switch (lantern) {
    case 0:
      return grown(star(at(0, -0.06), 5, 0.4 * radius, 0.95 * radius), 0.1 * radius);
    case 1:
      return disc(at(0.1, 0), 0.95 * radius) - disc(at(0.62, 0.24), 0.78 * radius);
    case 2:
      return disc(at(0, 0.52), 0.43 * radius) | disc(at(-0.53, -0.14), 0.43 * radius) |
             disc(at(0.53, -0.14), 0.43 * radius) | stroke(at(0, 0.2), at(0, -0.85), 0.15 * radius);
    default:
      return stroke(at(-0.45, 0.36), at(0, -0.78), 0.5 * radius, 0.1 * radius) |
             stroke(at(0.45, 0.36), at(0, -0.78), 0.5 * radius, 0.1 * radius);
  }
}

void draw_carried_lantern(ShapePainter& painter, int lantern) {
  const Colour light = lantern_colour(lantern);
  const Shape glass = box_shape({-0.39, -0.39, 0.78, 0.78}, 0.27);
  ink(painter, rim(disc({0, 0.58}, 0.14), 0.05), mix(light, lantern_metal, 0.4), 0.04);
  painter.fill(grown(glass, 0.065), palette::ink);
  painter.fill(glass, mix(light, white, 0.25), light);
  painter.blur(disc({}, 0.25), faded(white, 0.85), 0.25);
  ink(painter, grown(polygon({{-0.26, 0.4}, {0.26, 0.4}, {0.12, 0.48}, {-0.12, 0.48}}), 0.03), lantern_metal,
      0.045);
  ink(painter, box_shape({-0.22, -0.48, 0.44, 0.1}, 0.04), lantern_metal, 0.045);
  painter.fill(emblem(lantern, {0, -0.01}, 0.27), mix(light, palette::ink, 0.85));
}

void draw_emblem(ShapePainter& painter, int lantern) {
  ink(painter, emblem(lantern, {}, 0.44), lantern_colour(lantern), 0.1);
}

// Returns a chequer of squares, which cuts an outline into dashes that line up from cell to cell.
Shape dashes() {
  return {{-1, -1, 3, 3}, [](Vec2 p) {
            constexpr double turn = 4 * std::numbers::pi;
            return -std::cos(turn * p.x) * std::cos(turn * p.y) / turn;
          }};
}

void draw_lantern_slab(ShapePainter& painter, int variant) {
  const int joins = variant & joined::sides;
  const int lantern = variant >> 4 & 3;
  const bool one_way = (variant & 64) != 0;
  const auto look = static_cast<SlabLook>(variant >> 7);
  const Colour light = lantern_colour(lantern);
  Rect outline = cell_outline(joins, 1, 0);
  if (one_way) outline = {outline.x, 0.74, outline.width, 0.26};
  // A one-way ledge is a thin bar, and its emblems hang from it.
  const Shape body = box_shape(outline, one_way ? 0.12 : 0.18);
  const Shape mark = emblem(lantern, {0.5, one_way ? 0.47 : 0.5}, one_way ? 0.25 : 0.29);
  const bool is_marked = joins != joined::sides;
  if (look == SlabLook::ghost) {
    painter.fill(body, faded(mix(light, palette::ink, 0.6), 0.42));
    painter.fill(rim(grown(body, 0.03), 0.15), faded(palette::ink, 0.45));
    painter.fill(rim(body, 0.09) & grown(dashes(), 0.025), mix(light, white, 0.3));
    if (is_marked) painter.fill(grown(mark, 0.035), faded(palette::ink, 0.35));
    if (is_marked) painter.fill(mark, faded(light, 0.5));
    return;
  }
  const bool is_lit = look == SlabLook::lit;
  if (is_lit) painter.blur(grown(body, 0.08), faded(light, 0.6), 0.42);
  if (one_way) ink(painter, mark, light, 0.05);
  painter.fill(grown(body, 0.06), palette::ink);
  painter.fill(body, is_lit ? light : mix(light, rgb(0x2a1c3c), one_way ? 0.4 : 0.7));
  painter.fill(rim(body, one_way ? 0.05 : 0.08), is_lit ? mix(light, white, 0.7) : light);
  if (!one_way && is_marked) painter.fill(mark, is_lit ? mix(light, palette::ink, 0.75) : light);
}

}  // namespace

constinit const Figure lantern_figure{{-0.55, -0.6, 1.1, 1.4}, draw_carried_lantern};
constinit const Figure emblem_figure{{-0.65, -0.65, 1.3, 1.3}, draw_emblem};
constinit const Figure lantern_slab_figure{{-0.3, -0.3, 1.6, 1.6}, draw_lantern_slab};

}  // namespace sidelong
