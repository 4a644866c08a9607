#include "client/assets/scenery_figures.hpp"

#include "client/assets/theme.hpp"
#include "shared/math/random.hpp"

namespace sidelong {
namespace {

constexpr Colour shaded = rgb(0xe6e6ee);

// Fills a shape in white and shades its `shadow` part. The light comes from the left.
void fill_lit(ShapePainter& painter, const Shape& shape, const Shape& shadow) {
  painter.fill(shape, white);
  painter.fill(shape & shadow, shaded, white);
}

Shape right_half() { return box_shape({0.02, -1, 3, 6}); }

void draw_sun(ShapePainter& painter, int variant) {
  const Theme& theme = theme_in(variant);
  painter.fill(disc({}, sun_radius), theme.sun,
               mix(theme.sun, theme.sky.back(), theme.id == ThemeId::dusk ? 0.45 : 0.1));
  if (theme.id != ThemeId::night) return;
  painter.fill(
      disc({-0.7, 0.6}, 0.44) | disc({0.76, -0.2}, 0.3) | disc({-0.1, -1.04}, 0.36) | disc({0.5, 1.1}, 0.18),
      faded(theme.sky.back(), 0.17));
}

void draw_cloud(ShapePainter& painter, int kind) {
  Random random{static_cast<std::uint64_t>(kind) + 7};
  const double half = 1.5 + 0.45 * kind;
  Shape cloud = stroke({-half, 0.2}, {half, 0.2}, 0.2);
  for (int puff = 0; puff < 3 + kind; ++puff) {
    const double along = (puff + 0.5) / (3 + kind) * 2 - 1;
    const double radius = 0.68 - 0.4 * std::abs(along + 0.15) + 0.16 * random.fraction();
    cloud = std::move(cloud) | disc({along * half * 0.85, 0.15 + radius * 0.45}, radius);
  }
  painter.fill(cloud & box_shape({-4, 0, 8, 1.5}), white, faded(white, 0.55));
}

void draw_snow_cap(ShapePainter& painter, int /*variant*/) {
  const Shape cap = polygon({{0, 0},
                             {-0.85, -0.85},
                             {-0.45, -0.68},
                             {-0.3, -1},
                             {0.05, -0.7},
                             {0.35, -0.97},
                             {0.5, -0.7},
                             {0.8, -0.8}});
  painter.fill(cap, white);
  painter.fill(cap & polygon({{0, 0.05}, {-0.2, -1.05}, {1.1, -1.05}}), rgb(0xcbd0ee));
}

Shape pine(double height, double width) {
  Shape tree = stroke({0, -0.4}, {0, 0.5}, 0.06);
  for (int tier = 0; tier < 4; ++tier) {
    const double foot = height * (0.1 + 0.19 * tier);
    const double half = width * (1 - 0.2 * tier);
    tree = std::move(tree) |
           grown(polygon({{-half, foot}, {half, foot}, {0, foot + height * (0.42 - 0.03 * tier)}}), 0.02);
  }
  return tree;
}

Shape giant_mushroom(double height, double radius, double lean) {
  const Vec2 top{lean, height};
  return curve({0, -0.4}, {-lean, height / 2}, top, 0.16 * radius + 0.04, 0.11 * radius + 0.02) |
         grown(oval(top, {radius, radius * 0.72}) & box_shape({-2, height, 4, 2}), 0.04);
}

Shape stalagmite(double x, double height, double radius) {
  return stroke({x, -0.3}, {x + 0.03, height}, radius, radius / 4);
}

// Returns a crystal that grows from below the origin to `tip`.
Shape crystal(Vec2 tip, double half) {
  const Vec2 root{tip.x * 0.2, -1};
  const Vec2 way = (tip - root) / length(tip - root);
  const Vec2 side = Vec2{way.y, -way.x} * half;
  const Vec2 neck = tip - way * (1.5 * half);
  return polygon({root - side * 0.6, neck - side, tip, neck + side, root + side * 0.6});
}

void draw_cave_growth(ShapePainter& painter, int kind) {
  if (kind == 2) return fill_lit(painter, stalagmite(0, 1.7, 0.3) | stalagmite(0.38, 0.7, 0.2), right_half());
  const Shape mushroom = kind == 0 ? giant_mushroom(1.25, 0.62, 0.1) : giant_mushroom(1.75, 0.42, -0.14);
  fill_lit(painter, mushroom, mushroom - moved(mushroom, {-0.14, 0.1}));
}

void draw_stalactite(ShapePainter& painter, int kind) {
  const double side = kind == 0 ? 1 : -1;
  painter.fill(stroke({0, 0.3}, {0.03 * side, -1.1}, 0.46, 0.19) |
                   stroke({0.03 * side, -1.1}, {0, -2.3}, 0.19, 0.06) |
                   stroke({0.42 * side, 0.3}, {0.5 * side, -0.9}, 0.3, 0.07),
               white);
}

void draw_tree(ShapePainter& painter, int variant) {
  const ThemeId theme = theme_in(variant).id;
  const int kind = variant / theme_count;
  if (theme == ThemeId::cave) return draw_cave_growth(painter, kind);
  const Shape trunk = stroke({0, -0.4}, {0, 0.9}, 0.08, 0.05);
  if (theme == ThemeId::meadow && kind < 2) {
    const double lift = 0.25 * kind;
    const Shape crown = moved(
        disc({0, 1.25}, 0.5) | disc({-0.36, 0.85}, 0.38) | disc({0.38, 0.88}, 0.36) | disc({0, 0.8}, 0.35),
        {0, lift});
    fill_lit(painter, trunk | crown, crown - moved(crown, {-0.2, 0.14}));
  } else if (theme != ThemeId::night && kind == 2) {
    fill_lit(painter, trunk | oval({0, 1.1}, {0.3, 0.92}), right_half());
  } else {
    fill_lit(painter, pine(1.7 + 0.25 * kind, 0.52 - 0.03 * kind), right_half());
  }
}

void draw_distant_tree(ShapePainter& painter, int variant) {
  const double height = 0.55 + 0.12 * (variant / theme_count % tree_kinds);
  if (theme_in(variant).id == ThemeId::cave) return painter.fill(stalagmite(0, height, 0.2), white);
  const bool is_round = theme_in(variant).id == ThemeId::meadow;
  painter.fill(is_round ? disc({0, height - 0.45}, 0.28) | disc({-0.14, 0}, 0.16) | disc({0.14, 0}, 0.16)
                        : polygon({{-0.24, -0.1}, {0.24, -0.1}, {0, height}}),
               white);
}

Shape tower(double x, double half, double height) {
  return box_shape({x - half, -1, 2 * half, height + 1}) |
         polygon({{x - half * 1.4, height}, {x + half * 1.4, height}, {x, height + half * 3}});
}

void draw_landmark(ShapePainter& painter, int variant) {
  const ThemeId theme = theme_in(variant).id;
  if (theme == ThemeId::meadow) {
    fill_lit(painter, polygon({{-0.62, -1}, {0.62, -1}, {0.3, 1.9}, {-0.3, 1.9}}) | disc({0, 1.9}, 0.36),
             right_half());
  } else if (theme == ThemeId::cave) {
    for (const Vec2 tip : {Vec2{-1.9, 1.1}, Vec2{1.9, 1.3}, Vec2{-0.9, 2.2}, Vec2{1.1, 2}, Vec2{0.1, 3.1}}) {
      const Shape one = crystal(tip, 0.2 + 0.08 * tip.y);
      painter.fill(one, white, faded(white, 0.2));
      painter.fill(one - moved(one, {-0.22, 0}), faded(rgb(0x9fb8c0), 0.8), faded(rgb(0x9fb8c0), 0.1));
    }
  } else if (theme == ThemeId::night) {
    painter.fill(
        tower(0, 0.3, 2.2) | tower(-0.95, 0.22, 1.3) | tower(0.85, 0.24, 1.6) | box_shape({-1, -1, 2, 1.9}),
        white);
  } else {
    Shape aqueduct = box_shape({-2.2, -1, 4.4, 2.5}) -
                     polygon({{1.1, 1.6}, {1.5, 1.2}, {1.9, 1.15}, {2.3, 0.4}, {2.3, 1.6}});
    for (int arch = 0; arch < 4; ++arch) {
      aqueduct = std::move(aqueduct) - stroke({-1.6 + 1.05 * arch, -1}, {-1.6 + 1.05 * arch, 0.7}, 0.34);
    }
    painter.fill(aqueduct | tower(-2.1, 0.25, 2), white);
  }
}

void draw_sails(ShapePainter& painter, int /*variant*/) {
  Shape sails = disc({}, 0.12);
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    const Vec2 side{-way.y, way.x};
    sails = std::move(sails) | stroke({}, way * 1.4, 0.03) |
            polygon({way * 0.35, way * 1.4, way * 1.4 + side * 0.36, way * 0.35 + side * 0.24});
  }
  painter.fill(sails, white);
}

void draw_windows(ShapePainter& painter, int /*variant*/) {
  for (const Vec2 at : {Vec2{0, 1.8}, Vec2{0, 1.2}, Vec2{-0.95, 0.95}, Vec2{0.85, 1.2}, Vec2{0.4, 0.5}}) {
    painter.fill(stroke(at, at + Vec2{0, 0.1}, 0.055), white);
  }
}

void draw_balloon(ShapePainter& painter, int /*variant*/) {
  const Shape envelope = stroke({0, 0}, {0, -0.55}, 0.5, 0.14);
  painter.fill(mirrored(stroke({0.12, -0.6}, {0.07, -0.88}, 0.012)) | box_shape({-0.1, -1, 0.2, 0.15}, 0.03),
               rgb(0xa098b8));
  painter.fill(envelope, white);
  painter.fill(envelope & (oval({0, -0.1}, {0.33, 0.64}) - oval({0, -0.1}, {0.13, 0.64})), rgb(0xd0b4cc));
}

void draw_bird(ShapePainter& painter, int /*variant*/) {
  painter.fill(mirrored(curve({0, 0}, {0.12, 0.2}, {0.32, 0.13}, 0.035, 0.012)), white);
}

void draw_frond(ShapePainter& painter, int kind) {
  Random random{static_cast<std::uint64_t>(kind) + 3};
  for (int blade = -3; blade <= 3; ++blade) {
    const double height = 1.45 - 0.2 * std::abs(blade) - 0.35 * random.fraction();
    const Vec2 tip{0.36 * blade + 0.1, height};
    const Vec2 bend{0.12 * blade, height * 0.8};
    painter.fill(curve({0.08 * blade, -0.3}, bend, tip, 0.11, 0.015), white);
    if (kind == 0 && blade % 2 == 0) painter.fill(stroke(lerp(bend, tip, 0.6), tip, 0.08, 0.06), white);
  }
}

}  // namespace

constinit const Figure sun_figure{Rect{}.grown(sun_radius), draw_sun};
constinit const Figure cloud_figure{{-2.7, 0, 5.4, 1.5}, draw_cloud};
constinit const Figure snow_cap_figure{{-1, -1, 2, 1}, draw_snow_cap};
constinit const Figure tree_figure{{-0.8, -0.3, 1.6, 2.7}, draw_tree};
constinit const Figure distant_tree_figure{{-0.3, -0.2, 0.6, 1.1}, draw_distant_tree};
constinit const Figure landmark_figure{{-2.5, -1, 5, 4.2}, draw_landmark};
constinit const Figure sails_figure{{-1.5, -1.5, 3, 3}, draw_sails};
constinit const Figure windows_figure{{-1.1, 0.3, 2.2, 1.8}, draw_windows};
constinit const Figure balloon_figure{{-0.5, -1, 1, 1.5}, draw_balloon};
constinit const Figure bird_figure{{-0.4, -0.1, 0.8, 0.4}, draw_bird};
constinit const Figure stalactite_figure{{-0.8, -2.4, 1.6, 2.8}, draw_stalactite};
constinit const Figure frond_figure{{-1.3, -0.2, 2.7, 1.8}, draw_frond};

}  // namespace sidelong
