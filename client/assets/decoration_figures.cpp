// Decorations that grow on, hang from or lie in the ground. None has an outline, since none can be touched.
#include "client/assets/terrain_figures.hpp"
#include "shared/math/random.hpp"

namespace sidelong {
namespace {

void draw_grass(ShapePainter& painter, const Theme& theme, int kind) {
  Random random{static_cast<std::uint64_t>(kind)};
  const int blades = 3 + kind % 2;
  for (int i = 0; i < blades; ++i) {
    const double side = i - (blades - 1) / 2.0;
    const double height = 0.4 - 0.09 * std::abs(side) - 0.14 * random.fraction();
    painter.fill(
        curve({side * 0.07, -0.05}, {side * 0.08, height * 0.6}, {side * 0.19 + 0.03, height}, 0.048, 0.01),
        i % 2 ? theme.turf : theme.turf_light, i % 2 ? theme.leaf : theme.turf);
  }
}

void draw_flowers(ShapePainter& painter, const Theme& theme) {
  for (const Vec2 head : {Vec2{-0.14, 0.5}, Vec2{0.2, 0.32}}) {
    painter.fill(curve({0, -0.05}, {head.x * 0.1, head.y * 0.6}, head, 0.03, 0.02), theme.leaf);
    painter.fill(grown(star(head, 5, 0.015, 0.085), 0.045), theme.blossom);
    painter.fill(disc(head, 0.04), theme.turf);
  }
}

void draw_bush(ShapePainter& painter, const Theme& theme) {
  const Shape bush = (disc({-0.38, 0.1}, 0.27) | disc({0, 0.22}, 0.38) | disc({0.4, 0.08}, 0.25)) &
                     box_shape({-1, -0.05, 2, 1});
  painter.fill(bush, mix(theme.leaf, theme.crust, 0.2), mix(theme.leaf, theme.crust, 0.6));
  painter.fill(bush - moved(bush | box_shape({-1, -1, 2, 1.1}), {0.03, -0.09}), theme.turf);
}

void draw_fence(ShapePainter& painter, const Theme& theme) {
  const Colour wood = mix(theme.wood, theme.crust, 0.6);
  painter.fill(stroke({-0.48, 0.42}, {0.48, 0.46}, 0.04) | stroke({-0.48, 0.22}, {0.48, 0.2}, 0.04),
               mix(wood, theme.crust, 0.4));
  painter.fill(stroke({-0.3, 0}, {-0.33, 0.58}, 0.06) | stroke({0.3, 0}, {0.32, 0.6}, 0.06), wood);
}

void draw_lantern(ShapePainter& painter, const Theme& theme) {
  painter.blur(disc({0.3, 1.02}, 0.32), faded(theme.blossom, 0.5), 0.75);
  painter.fill(
      stroke({0, 0}, {0, 1.2}, 0.05, 0.035) | curve({0, 1.2}, {0.15, 1.55}, {0.3, 1.2}, 0.035, 0.025),
      theme.crust);
  painter.fill(box_shape(Rect::around({0.3, 1.02}, {0.19, 0.26}), 0.06), mix(theme.blossom, white, 0.5),
               theme.blossom);
  painter.fill(grown(polygon({{0.17, 1.14}, {0.43, 1.14}, {0.3, 1.24}}), 0.015), theme.crust);
}

void draw_toadstools(ShapePainter& painter, const Theme& theme) {
  for (const Vec2 cap : {Vec2{-0.1, 0.26}, Vec2{0.2, 0.14}}) {
    const double size = 0.08 + cap.y * 0.5;
    painter.fill(stroke({cap.x, 0}, cap, size * 0.28), theme.blossom);
    painter.fill(grown(disc(cap, size) & box_shape({-1, cap.y, 2, 1}), 0.015), theme.wood);
  }
}

void draw_glowcaps(ShapePainter& painter, const Theme& theme, double height) {
  painter.blur(disc({0, height}, 0.1 + 0.3 * height), faded(theme.blossom, 0.35), 0.5);
  for (const Vec2 cap : {Vec2{-0.08, height}, Vec2{0.12 + 0.3 * height, height * 0.5}}) {
    const double size = 0.05 + cap.y * 0.4;
    painter.fill(curve({cap.x / 2, -0.05}, {cap.x / 3, cap.y / 2}, cap, size * 0.24, size * 0.18),
                 theme.turf_light);
    painter.fill(grown(oval(cap, {size, size * 0.8}) & box_shape({-1, cap.y, 2, 1}), 0.02),
                 mix(theme.blossom, white, 0.5), theme.blossom);
  }
}

void draw_cave_plant(ShapePainter& painter, const Theme& theme, int kind) {
  if (kind == plant_kinds - 1) return draw_fence(painter, theme);
  if (kind >= 3) return draw_glowcaps(painter, theme, 0.2 + 0.16 * (kind - 3));
  painter.fill(oval({0, 0.02}, {0.13 + 0.04 * kind, 0.1 + 0.02 * kind}), theme.turf, theme.leaf);
  if (kind > 0) painter.fill(oval({0.3, 0.01}, {0.09, 0.07}), theme.turf_light, theme.turf);
}

void draw_plant(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  const int kind = variant / theme_count;
  if (theme.id == ThemeId::cave) return draw_cave_plant(painter, theme, kind);
  constexpr std::array features{draw_flowers, draw_bush, draw_fence};
  if (kind < plant_kinds / 2) return draw_grass(painter, theme, kind);
  if (kind == plant_kinds - 1)
    return (theme.id == ThemeId::meadow ? draw_toadstools : draw_lantern)(painter, theme);
  if (kind == plant_kinds / 2 && theme.id == ThemeId::night) return draw_bush(painter, theme);
  features[kind - plant_kinds / 2](painter, theme);
}

void draw_creeper(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  const int kind = variant / theme_count;
  const double drop = 0.45 + 0.28 * kind;
  if (theme.id == ThemeId::night || theme.id == ThemeId::cave) {
    // Icicles and dripstones are rounded and pale, so that they are not mistaken for spikes.
    painter.fill(stroke({0, 0.05}, {0, -drop * 0.55}, 0.08, 0.025) |
                     stroke({0.17, 0.05}, {0.17, -drop * 0.25}, 0.06, 0.025),
                 theme.crust, theme.leaf);
    return;
  }
  const Colour green = mix(theme.leaf, theme.crust, 0.4);
  painter.fill(curve({0, 0.08}, {0.12, -drop / 2}, {0, -drop}, 0.035, 0.02), theme.crust, green);
  for (int leaf = 0; leaf < kind + 2; ++leaf) {
    const Vec2 root{0.04, -drop + 0.24 * leaf};
    painter.fill(stroke(root, root + Vec2{leaf % 2 ? 0.13 : -0.14, -0.08}, 0.025, 0.055), green);
  }
}

void draw_stone(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  const int kind = variant / theme_count;
  const Vec2 size{0.3 + 0.09 * kind, 0.16 + 0.05 * kind};
  const Shape stone = box_shape(Rect::around({}, size), size.y * 0.45);
  painter.fill(stone, mix(theme.soil, theme.crust, 0.25 * kind), theme.soil);
  if (kind % 2 == 0)
    painter.fill(box_shape(Rect::around({0.24, -0.24}, size * 0.6), size.y * 0.28), theme.soil);
}

Shape ammonite() {
  const auto point = [](int i) { return Transform::turning(0.6 * i).x_axis * (0.03 + 0.0145 * i); };
  Shape stack = disc({}, 0.03);
  for (int i = 0; i < 22; ++i) stack = std::move(stack) | stroke(point(i), point(i + 1), 0.022 + 0.002 * i);
  return stack;
}

// Draws a buried decoration for deep ground, too dim to be mistaken for a pickup.
void draw_relic(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  const Colour pale = mix(theme.crust, theme.leaf, theme.id == ThemeId::meadow ? 0 : 0.16);
  const int kind = variant / theme_count;
  if (kind == 0) return painter.fill(ammonite(), pale, theme.crust);
  if (kind == 1) {
    for (const Vec2 tip : {Vec2{-0.33, 0.12}, Vec2{0.36, 0.05}, Vec2{0.03, 0.42}}) {
      const Vec2 root{tip.x * 0.25, -0.35};
      const Vec2 neck = lerp(root, tip, 0.72);
      const Vec2 side = Vec2{tip.y - root.y, root.x - tip.x} * 0.2;
      painter.fill(polygon({root - side * 0.6, neck - side, tip, neck + side, root + side * 0.6}), pale,
                   theme.soil);
      painter.fill(polygon({root, tip, neck + side, root + side * 0.6}), faded(theme.rock, 0.35));
    }
    return;
  }
  for (const Rect stone :
       {Rect{-0.5, -0.34, 0.55, 0.3}, Rect{0.1, -0.34, 0.4, 0.3}, Rect{-0.26, 0.01, 0.58, 0.32}}) {
    painter.fill(box_shape(stone, kind == 2 ? 0.06 : 0.15), theme.crust, theme.soil);
  }
}

}  // namespace

constinit const Figure plant_figure{{-0.7, -0.1, 1.75, 1.9}, draw_plant};
constinit const Figure creeper_figure{{-0.25, -1.2, 0.55, 1.35}, draw_creeper};
constinit const Figure stone_figure{{-0.35, -0.35, 0.75, 0.55}, draw_stone};
constinit const Figure relic_figure{{-0.5, -0.5, 1, 1}, draw_relic};

}  // namespace sidelong
