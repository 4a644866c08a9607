#include "client/assets/thing_figures.hpp"

#include <numbers>

#include "client/assets/ink.hpp"

namespace sidelong {
namespace {

// Red is dark to a player with protanopia, so a pale edge keeps the points in sight against a dark theme.
constexpr Colour hazard_edge = mix(palette::danger, white, 0.7);

void draw_coin(ShapePainter& painter, int /*variant*/) {
  painter.blur(disc({}, 0.4), faded(palette::gold, 0.45), 0.42);
  painter.fill(disc({}, 0.375), rgb(0x7a3f12));
  painter.fill(disc({}, 0.325), rgb(0xfff0a0), rgb(0xf59b23));
  painter.fill(disc({}, 0.235), rgb(0xf7ab2a), palette::gold);
  painter.fill(grown(star({}, 4, 0.055, 0.16), 0.015), rgb(0xfffbe0));
}

void draw_halo(ShapePainter& painter, int variant) {
  const auto depth = static_cast<Depth>(variant);
  const Shape outline = depth == Depth::near ? grown(star({}, 2, 0.7, 0.7), 0.07) : disc({}, 0.62);
  painter.blur(rim(grown(outline, 0.06), 0.2), faded(depth_colour(depth), 0.45), 0.22);
  painter.fill(outline, depth == Depth::near ? faded(rgb(0x3b0d4d), 0.9) : faded(rgb(0x0b4f78), 0.6));
  painter.fill(rim(grown(outline, 0.03), 0.05), faded(palette::ink, 0.7));
  painter.fill(rim(outline, depth == Depth::near ? 0.1 : 0.075), depth_colour(depth));
}

void draw_enemy(ShapePainter& painter, int step) {
  const double stride = step == 0 ? 0.24 : 0.12;
  ink(painter, mirrored(oval({stride, -0.4}, {0.13, 0.07})), rgb(0x8c1c4a), 0.05);
  ink(painter, mirrored(stroke({0.2, 0.25}, {0.33, 0.5}, 0.09, 0.02)), palette::paper, 0.05);
  ink(painter, disc({0, 0}, 0.39) | box_shape({-0.39, -0.35, 0.78, 0.4}, 0.13), palette::danger);
  const Shape eyes = mirrored(disc({0.15, 0.04}, 0.115) - polygon({{0, 0.04}, {0.3, 0.19}, {0, 0.3}}));
  painter.fill(moved(eyes, {0.07, 0}), white);
  painter.fill(moved(mirrored(disc({0.15, 0.02}, 0.05)), {0.11, 0}), palette::ink);
  painter.fill(stroke({-0.05, -0.19}, {0.2, -0.19}, 0.025), palette::ink);
  painter.fill(moved(mirrored(polygon({{0.03, -0.19}, {0.12, -0.19}, {0.075, -0.29}})), {0.075, 0}), white);
}

void draw_wings(ShapePainter& painter, int /*variant*/) {
  const Shape wing = polygon({{0.2, 0.1}, {0.55, 0.42}, {0.92, 0.1}, {0.85, -0.1}, {0.2, -0.2}}) -
                     disc({0.82, -0.1}, 0.15) - disc({0.55, -0.2}, 0.15);
  ink(painter, mirrored(wing), rgb(0xb0245c), 0.05);
}

void ink_hazard(ShapePainter& painter, const Shape& shape, int variant) {
  const auto depth = static_cast<Depth>(variant);
  if (depth != Depth::ground) {
    painter.fill(grown(shape, 0.165), palette::ink);
    painter.fill(grown(shape, 0.13), mix(depth_colour(depth), white, 0.25));
  }
  painter.fill(grown(shape, 0.055), palette::ink);
  painter.fill(shape, mix(palette::danger, white, 0.4), mix(palette::danger, palette::ink, 0.15));
  painter.fill(rim(shape, 0.03), hazard_edge);
}

void draw_spikes(ShapePainter& painter, int variant) {
  const Shape pair = mirrored(polygon({{0.03, -0.47}, {0.46, -0.47}, {0.25, 0.42}}));
  ink_hazard(painter, pair, variant);
  for (const double x : {-0.25, 0.25}) {
    painter.fill(pair & box_shape({x, -0.5, 0.24, 1}), faded(palette::ink, 0.22));
  }
}

void draw_burr(ShapePainter& painter, int variant) {
  ink_hazard(painter, star({}, 8, 0.3, 0.52), variant);
  painter.fill(disc({}, 0.16), rgb(0x70143c));
}

void draw_saw(ShapePainter& painter, int variant) {
  const auto depth = static_cast<Depth>(variant);
  constexpr int teeth = 10;
  std::vector<Vec2> corners;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const double angle = 2 * std::numbers::pi * tooth / teeth;
    corners.push_back(Vec2{std::cos(angle), std::sin(angle)} * 0.51);
    corners.push_back(Vec2{std::cos(angle + 0.08), std::sin(angle + 0.08)} * 0.37);
  }
  const Shape blade = polygon(corners);
  if (depth != Depth::ground) painter.fill(grown(blade, 0.095), depth_colour(depth));
  painter.fill(grown(blade, 0.035), palette::ink);
  painter.fill(blade, palette::danger);
  painter.fill(rim(blade, 0.025), hazard_edge);
  painter.fill(disc({}, 0.31), depth == Depth::ground ? rgb(0xf3e9f5) : depth_colour(depth));
  painter.fill(rim(disc({}, 0.24), 0.035) - box_shape({-0.07, -1, 0.14, 2}), rgb(0xa99ac2));
  painter.fill(disc({}, 0.1), palette::ink);
}

void draw_spring(ShapePainter& painter, int variant) {
  const auto depth = static_cast<Depth>(variant);
  if (depth != Depth::ground)
    painter.blur(box_shape({-0.5, 0, 1, 0.72}, 0.3), faded(depth_colour(depth), 0.6), 0.4);
  ink(painter,
      stroke({-0.2, 0.14}, {0.22, 0.22}, 0.04) | stroke({0.22, 0.22}, {-0.22, 0.33}, 0.04) |
          stroke({-0.22, 0.33}, {0.2, 0.44}, 0.04),
      rgb(0xd9d6ea), 0.05);
  ink(painter, box_shape({-0.36, 0.02, 0.72, 0.09}, 0.04), rgb(0x8d84b5), 0.05);
  ink(painter, box_shape({-0.46, 0.42, 0.92, 0.22}, depth == Depth::near ? 0.02 : 0.11),
      depth == Depth::ground ? palette::good : depth_colour(depth), 0.06);
  painter.fill(mirrored(stroke({0, 0.58}, {0.11, 0.49}, 0.03)), palette::ink);
}

void draw_pole(ShapePainter& painter, int /*variant*/) {
  ink(painter, stroke({0, 0.1}, {0, 1.9}, 0.045), palette::paper, 0.045);
  ink(painter, disc({0, 1.98}, 0.09), palette::gold, 0.045);
  ink(painter, box_shape({-0.22, 0.03, 0.44, 0.16}, 0.07), rgb(0x8d84b5), 0.045);
}

void draw_flag(ShapePainter& painter, int /*variant*/) {
  ink(painter, grown(polygon({{0.08, -0.27}, {0.08, 0.27}, {0.85, 0}}), 0.03), white, 0.05);
}

void draw_chequer(ShapePainter& painter, int /*variant*/) {
  painter.fill(box_shape({-1, -0.39, 2, 0.78}), palette::ink);
  for (int square = 0; square < 6; ++square) {
    painter.fill(box_shape({-0.75 + 0.25 * square, square % 2 ? 0 : -0.32, 0.25, 0.32}), palette::paper);
  }
}

void draw_pin(ShapePainter& painter, int /*variant*/) {
  ink(painter, stroke({0, 0.68}, {0, 0.06}, 0.3, 0.03), white);
  painter.fill(disc({0, 0.69}, 0.125), palette::ink);
}

void draw_symbol(ShapePainter& painter, int variant) {
  switch (static_cast<Symbol>(variant)) {
    case Symbol::dot:
      return painter.fill(disc({}, 0.5), white);
    case Symbol::sparkle:
      return painter.fill(grown(star({}, 4, 0.11, 0.48), 0.02), white);
    case Symbol::ring:
      return painter.fill(rim(disc({}, 0.5), 0.18), white);
    case Symbol::chip:
      return painter.fill(box_shape({-0.5, -0.35, 1, 0.7}, 0.15), white);
    case Symbol::heart:
      return painter.fill(mirrored(stroke({0.22, 0.16}, {0, -0.38}, 0.27, 0.05)), white);
    case Symbol::arrow:
      return ink(painter, grown(polygon({{0.38, 0}, {-0.25, 0.34}, {-0.12, 0}, {-0.25, -0.34}}), 0.04), white,
                 0.08);
    case Symbol::signal:
      painter.fill(stroke({-0.33, -0.35}, {-0.33, -0.2}, 0.11), white);
      return painter.fill(stroke({0, -0.35}, {0, 0.08}, 0.11) | stroke({0.33, -0.35}, {0.33, 0.36}, 0.11),
                          faded(white, 0.35));
  }
}

void draw_small_symbol(ShapePainter& painter, int variant) {
  painter.fill(static_cast<Symbol>(variant) == Symbol::dot ? disc({}, 0.125) : star({}, 4, 0.045, 0.2),
               white);
}

void draw_ripple(ShapePainter& painter, int /*variant*/) {
  painter.fill(rim(disc({}, ripple_size / 2), 0.11), white);
}

constexpr Rect roomy_cell{-0.7, -0.7, 1.4, 1.4};

}  // namespace

constinit const Figure coin_figure{roomy_cell, draw_coin};
constinit const Figure halo_figure{{-1, -1, 2, 2}, draw_halo};
constinit const Figure enemy_figure{roomy_cell, draw_enemy};
constinit const Figure wings_figure{{-1, -0.3, 2, 0.8}, draw_wings};
constinit const Figure spikes_figure{roomy_cell, draw_spikes};
constinit const Figure burr_figure{roomy_cell, draw_burr};
constinit const Figure saw_figure{roomy_cell, draw_saw};
constinit const Figure spring_figure{{-0.7, -0.4, 1.4, 1.3}, draw_spring};
constinit const Figure pole_figure{{-0.3, -0.05, 0.6, 2.2}, draw_pole};
constinit const Figure flag_figure{{-0.05, -0.4, 1.05, 0.8}, draw_flag};
constinit const Figure chequer_figure{{-0.6, -0.4, 1.2, 0.8}, draw_chequer};
constinit const Figure pin_figure{{-0.4, -0.05, 0.8, 1.15}, draw_pin};
constinit const Figure symbol_figure{roomy_cell, draw_symbol};
constinit const Figure small_symbol_figure{{-0.2, -0.2, 0.4, 0.4}, draw_small_symbol};
constinit const Figure ripple_figure{Rect::around({}, {ripple_size, ripple_size}), draw_ripple};

}  // namespace sidelong
