#include "client/assets/thing_figures.hpp"

#include <numbers>

#include "client/assets/ink.hpp"

namespace sidelong {
namespace {

void draw_coin(Easel& easel, int /*variant*/) {
  easel.blur(disc({}, 0.4), faded(palette::gold, 0.45), 0.42);
  easel.fill(disc({}, 0.375), rgb(0x7a3f12));
  easel.fill(disc({}, 0.325), rgb(0xfff0a0), rgb(0xf59b23));
  easel.fill(disc({}, 0.235), rgb(0xf7ab2a), palette::gold);
  easel.fill(grown(star({}, 4, 0.055, 0.16), 0.015), rgb(0xfffbe0));
}

void draw_halo(Easel& easel, int variant) {
  const auto depth = static_cast<Depth>(variant);
  const Shape outline = depth == Depth::near ? grown(star({}, 2, 0.7, 0.7), 0.07) : disc({}, 0.62);
  easel.blur(rim(grown(outline, 0.06), 0.2), faded(depth_colour(depth), 0.45), 0.22);
  easel.fill(outline, depth == Depth::near ? faded(rgb(0x3b0d4d), 0.9) : faded(rgb(0x0b4f78), 0.6));
  easel.fill(rim(grown(outline, 0.03), 0.05), faded(palette::ink, 0.7));
  easel.fill(rim(outline, depth == Depth::near ? 0.1 : 0.075), depth_colour(depth));
}

void draw_enemy(Easel& easel, int step) {
  const double stride = step == 0 ? 0.24 : 0.12;
  ink(easel, mirrored(oval({stride, -0.4}, {0.13, 0.07})), rgb(0x8c1c4a), 0.05);
  ink(easel, mirrored(stroke({0.2, 0.25}, {0.33, 0.5}, 0.09, 0.02)), palette::paper, 0.05);
  ink(easel, disc({0, 0}, 0.39) | slab({-0.39, -0.35, 0.78, 0.4}, 0.13), palette::danger);
  const Shape eyes = mirrored(disc({0.15, 0.04}, 0.115) - polygon({{0, 0.04}, {0.3, 0.19}, {0, 0.3}}));
  easel.fill(moved(eyes, {0.07, 0}), white);
  easel.fill(moved(mirrored(disc({0.15, 0.02}, 0.05)), {0.11, 0}), palette::ink);
  easel.fill(stroke({-0.05, -0.19}, {0.2, -0.19}, 0.025), palette::ink);
  easel.fill(moved(mirrored(polygon({{0.03, -0.19}, {0.12, -0.19}, {0.075, -0.29}})), {0.075, 0}), white);
}

void draw_wings(Easel& easel, int /*variant*/) {
  const Shape wing = polygon({{0.2, 0.1}, {0.55, 0.42}, {0.92, 0.1}, {0.85, -0.1}, {0.2, -0.2}}) -
                     disc({0.82, -0.1}, 0.15) - disc({0.55, -0.2}, 0.15);
  ink(easel, mirrored(wing), rgb(0xb0245c), 0.05);
}

void ink_hazard(Easel& easel, const Shape& shape, int variant) {
  const auto depth = static_cast<Depth>(variant);
  if (depth != Depth::ground) {
    easel.fill(grown(shape, 0.165), palette::ink);
    easel.fill(grown(shape, 0.13), mix(depth_colour(depth), white, 0.25));
  }
  easel.fill(grown(shape, 0.055), palette::ink);
  easel.fill(shape, mix(palette::danger, white, 0.4), mix(palette::danger, palette::ink, 0.15));
}

void draw_spikes(Easel& easel, int variant) {
  const Shape pair = mirrored(polygon({{0.03, -0.47}, {0.46, -0.47}, {0.25, 0.42}}));
  ink_hazard(easel, pair, variant);
  for (const double x : {-0.25, 0.25}) {
    easel.fill(pair & slab({x, -0.5, 0.24, 1}), faded(palette::ink, 0.22));
  }
}

void draw_burr(Easel& easel, int variant) {
  ink_hazard(easel, star({}, 8, 0.3, 0.52), variant);
  easel.fill(disc({}, 0.16), rgb(0x70143c));
}

void draw_saw(Easel& easel, int variant) {
  const auto depth = static_cast<Depth>(variant);
  constexpr int teeth = 10;
  std::vector<Vec2> corners;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const double angle = 2 * std::numbers::pi * tooth / teeth;
    corners.push_back(Vec2{std::cos(angle), std::sin(angle)} * 0.51);
    corners.push_back(Vec2{std::cos(angle + 0.08), std::sin(angle + 0.08)} * 0.37);
  }
  const Shape blade = polygon(corners);
  if (depth != Depth::ground) easel.fill(grown(blade, 0.095), depth_colour(depth));
  easel.fill(grown(blade, 0.035), palette::ink);
  easel.fill(blade, palette::danger);
  easel.fill(disc({}, 0.31), depth == Depth::ground ? rgb(0xf3e9f5) : depth_colour(depth));
  easel.fill(rim(disc({}, 0.24), 0.035) - slab({-0.07, -1, 0.14, 2}), rgb(0xa99ac2));
  easel.fill(disc({}, 0.1), palette::ink);
}

void draw_spring(Easel& easel, int variant) {
  const auto depth = static_cast<Depth>(variant);
  if (depth != Depth::ground) easel.blur(slab({-0.5, 0, 1, 0.72}, 0.3), faded(depth_colour(depth), 0.6), 0.4);
  ink(easel,
      stroke({-0.2, 0.14}, {0.22, 0.22}, 0.04) | stroke({0.22, 0.22}, {-0.22, 0.33}, 0.04) |
          stroke({-0.22, 0.33}, {0.2, 0.44}, 0.04),
      rgb(0xd9d6ea), 0.05);
  ink(easel, slab({-0.36, 0.02, 0.72, 0.09}, 0.04), rgb(0x8d84b5), 0.05);
  ink(easel, slab({-0.46, 0.42, 0.92, 0.22}, depth == Depth::near ? 0.02 : 0.11),
      depth == Depth::ground ? palette::good : depth_colour(depth), 0.06);
  easel.fill(mirrored(stroke({0, 0.58}, {0.11, 0.49}, 0.03)), palette::ink);
}

void draw_pole(Easel& easel, int /*variant*/) {
  ink(easel, stroke({0, 0.1}, {0, 1.9}, 0.045), palette::paper, 0.045);
  ink(easel, disc({0, 1.98}, 0.09), palette::gold, 0.045);
  ink(easel, slab({-0.22, 0.03, 0.44, 0.16}, 0.07), rgb(0x8d84b5), 0.045);
}

void draw_flag(Easel& easel, int /*variant*/) {
  ink(easel, grown(polygon({{0.08, -0.27}, {0.08, 0.27}, {0.85, 0}}), 0.03), white, 0.05);
}

void draw_chequer(Easel& easel, int /*variant*/) {
  easel.fill(slab({-1, -0.39, 2, 0.78}), palette::ink);
  for (int square = 0; square < 6; ++square) {
    easel.fill(slab({-0.75 + 0.25 * square, square % 2 ? 0 : -0.32, 0.25, 0.32}), palette::paper);
  }
}

void draw_pin(Easel& easel, int /*variant*/) {
  ink(easel, stroke({0, 0.68}, {0, 0.06}, 0.3, 0.03), white);
  easel.fill(disc({0, 0.69}, 0.125), palette::ink);
}

void draw_symbol(Easel& easel, int variant) {
  switch (static_cast<Symbol>(variant)) {
    case Symbol::dot:
      return easel.fill(disc({}, 0.5), white);
    case Symbol::sparkle:
      return easel.fill(grown(star({}, 4, 0.11, 0.48), 0.02), white);
    case Symbol::ring:
      return easel.fill(rim(disc({}, 0.5), 0.18), white);
    case Symbol::chip:
      return easel.fill(slab({-0.5, -0.35, 1, 0.7}, 0.15), white);
    case Symbol::heart:
      return easel.fill(mirrored(stroke({0.22, 0.16}, {0, -0.38}, 0.27, 0.05)), white);
    case Symbol::arrow:
      return ink(easel, grown(polygon({{0.38, 0}, {-0.25, 0.34}, {-0.12, 0}, {-0.25, -0.34}}), 0.04), white,
                 0.08);
    case Symbol::signal:
      easel.fill(stroke({-0.33, -0.35}, {-0.33, -0.2}, 0.11), white);
      return easel.fill(stroke({0, -0.35}, {0, 0.08}, 0.11) | stroke({0.33, -0.35}, {0.33, 0.36}, 0.11),
                        faded(white, 0.35));
  }
}

void draw_small_symbol(Easel& easel, int variant) {
  easel.fill(static_cast<Symbol>(variant) == Symbol::dot ? disc({}, 0.125) : star({}, 4, 0.045, 0.2), white);
}

void draw_ripple(Easel& easel, int /*variant*/) { easel.fill(rim(disc({}, ripple_size / 2), 0.11), white); }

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
