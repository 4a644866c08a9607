#include "client/assets/machine_figures.hpp"

#include <numbers>

#include "client/assets/ink.hpp"

namespace sidelong {
namespace {

constexpr Colour steel = rgb(0x9a94c2);
constexpr Colour dark_steel = rgb(0x4b4472);
constexpr Colour brass = rgb(0xe8b676);

// Paints a block with a dark outline, lit along its top and shaded along its bottom.
void bevel(ShapePainter& painter, const Shape& body, Colour colour) {
  painter.fill(grown(body, 0.055), palette::ink);
  painter.fill(body, colour);
  painter.fill(body - moved(body, {0, 0.1}), mix(colour, palette::ink, 0.35));
  painter.fill(body - moved(body, {0, -0.09}), mix(colour, white, 0.6));
}

void draw_moving_solid(ShapePainter& painter, int joins) {
  const Shape body = box_shape(cell_outline(joins, 1, -0.02), 0.14);
  bevel(painter, body, steel);
  painter.fill(grown(body, -0.3), dark_steel);
  for (const double x : {0.25, 0.75}) {
    if ((joins & joined::up) == 0) painter.fill(disc({x, 0.79}, 0.045), dark_steel);
    if ((joins & joined::down) == 0) painter.fill(disc({x, 0.22}, 0.045), dark_steel);
  }
}

void draw_moving_platform(ShapePainter& painter, int joins) {
  const Rect span = cell_outline(joins, 1, -0.03);
  ink(painter, stroke({0.08, 0.74}, {0.5, 0.52}, 0.035) | stroke({0.5, 0.52}, {0.92, 0.74}, 0.035),
      dark_steel, 0.035);
  bevel(painter, box_shape({span.x, 0.7, span.width, 0.28}, 0.1), steel);
}

void draw_door(ShapePainter& painter, int variant) {
  const Colour colour = circuit_colour(variant >> 4);
  const Shape body = box_shape(cell_outline(variant & joined::sides, 1, -0.02), 0.08);
  const Shape panel = grown(body, -0.15);
  bevel(painter, body, colour);
  painter.fill(panel, mix(colour, palette::ink, 0.78));
  for (int slat = -1; slat <= 3; ++slat) {
    painter.fill(panel & box_shape({-1, slat / 3.0 + 0.06, 3, 0.21}), mix(colour, dark_steel, 0.6));
  }
}

void draw_die(ShapePainter& painter, int variant) {
  const int pips = variant / 2 + 1;
  const bool is_on = variant % 2 == 1;
  const Colour colour = circuit_colour(variant / 2);
  const Shape face = box_shape({-0.34, -0.34, 0.68, 0.68}, 0.15);
  if (is_on) painter.blur(grown(face, 0.1), faded(colour, 0.7), 0.36);
  painter.fill(grown(face, 0.05), palette::ink);
  painter.fill(face, is_on ? mix(colour, white, 0.4) : palette::panel);
  painter.fill(rim(face, 0.06), is_on ? white : colour);
  const Colour pip = is_on ? palette::ink : colour;
  const double radius = pips < 3 ? 0.115 : 0.075;
  if (pips % 2 == 1) painter.fill(disc({}, radius), pip);
  constexpr std::array<Vec2, 3> pairs{{{1, 1}, {-1, 1}, {1, 0}}};
  for (int i = 0; i < pips / 2; ++i) {
    const Vec2 offset = pairs[i] * (pips < 3 ? 0.12 : 0.165);
    painter.fill(disc(offset, radius) | disc(-offset, radius), pip);
  }
}

// The teeth are blunt, so that a cog is not mistaken for a saw.
void draw_cog(ShapePainter& painter, int /*variant*/) {
  Shape cog = disc({}, 0.22);
  for (int tooth = 0; tooth < 6; ++tooth)
    cog = std::move(cog) | disc(Transform::turning(tooth * std::numbers::pi / 3).x_axis * 0.23, 0.075);
  painter.fill(grown(cog, 0.05), palette::ink);
  painter.fill(cog, brass);
  painter.fill(disc({}, 0.085), palette::ink);
}

void draw_lever_base(ShapePainter& painter, int /*variant*/) {
  ink(painter, disc({0, 0.02}, 0.33) & box_shape({-1, 0.03, 2, 1}), steel, 0.055);
  painter.fill(disc({0, 0.15}, 0.06), palette::ink);
}

void draw_lever_handle(ShapePainter& painter, int circuit) {
  ink(painter, stroke({}, {0, 0.75}, 0.05), palette::paper, 0.05);
  ink(painter, disc({0, 0.82}, 0.17), circuit_colour(circuit), 0.055);
}

constexpr Rect outlined_cell{-0.1, -0.1, 1.2, 1.2};

}  // namespace

constinit const Figure moving_solid_figure{outlined_cell, draw_moving_solid};
constinit const Figure moving_platform_figure{{-0.1, 0.4, 1.2, 0.7}, draw_moving_platform};
constinit const Figure door_figure{outlined_cell, draw_door};
constinit const Figure die_figure{{-0.65, -0.65, 1.3, 1.3}, draw_die};
constinit const Figure cog_figure{{-0.4, -0.4, 0.8, 0.8}, draw_cog};
constinit const Figure lever_base_figure{{-0.45, -0.05, 0.9, 0.5}, draw_lever_base};
constinit const Figure lever_handle_figure{{-0.3, -0.15, 0.6, 1.25}, draw_lever_handle};

}  // namespace sidelong
