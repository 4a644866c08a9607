#include <numbers>

#include "client/assets/scenery_figures.hpp"
#include "client/assets/thing_figures.hpp"
#include "client/view/noise.hpp"
#include "client/view/scenery.hpp"

namespace sidelong {
namespace {

constexpr double cloud_scale = 0.04;
constexpr double flier_scale = 0.07;

// Draws the sun's glow as a fan of plain triangles, which costs far less to fill than a texture this large.
void draw_sun_glow(const Pen& pen, Vec2 centre, double radius, Colour colour) {
  constexpr int wedges = 16;
  const auto rim_at = [&](int i) {
    return centre + Transform::turning(2 * std::numbers::pi * (i % wedges) / wedges).x_axis * radius;
  };
  const Colour clear = faded(colour, 0);
  for (int i = 0; i < wedges; i += 2) {
    pen.translucent_quad({centre, rim_at(i), rim_at(i + 1), rim_at(i + 2)}, {colour, clear, clear, clear});
  }
}

void draw_aurora(const SceneryContext& scenery) {
  const Rect& view = scenery.pen.visible();
  const Colour light = rgb(0x4fe8b8);
  const auto hem = [&](double x) {
    return Vec2{x, scenery.half.y * 0.45 + 0.9 * std::sin(x * 0.23 + 2 + scenery.time * 0.11) +
                       0.35 * std::sin(x * 0.55 - scenery.time * 0.19)};
  };
  const auto shine = [&](double x) {
    return faded(light, 0.17 + 0.12 * std::sin(x * 0.3 + 4 + scenery.time * 0.3) + 0.03 * std::sin(x * 1.7));
  };
  const Colour above = faded(rgb(0x7a5cff), 0);
  const Vec2 up{0.8, 3};
  const Vec2 down{0, -0.45};
  for (int step = floor_of(view.x / 1.5) - 1; step * 1.5 < view.right(); ++step) {
    const double left = step * 1.5;
    const double right = left + 1.5;
    scenery.pen.translucent_quad({hem(left), hem(right), hem(right) + up, hem(left) + up},
                                 {shine(left), shine(right), above, above});
    scenery.pen.translucent_quad({hem(left), hem(right), hem(right) + down, hem(left) + down},
                                 {shine(left), shine(right), above, above});
  }
}

void draw_stars(const SceneryContext& scenery, double from_height) {
  const double spacing = scenery.theme.id == ThemeId::night && scenery.is_small() ? 3.2 : 2.3;
  const Rect& view = scenery.pen.visible();
  for (int y = floor_of(from_height / spacing); y * spacing < view.bottom(); ++y) {
    for (int x = floor_of(view.x / spacing); x * spacing < view.right(); ++x) {
      Random rng = random_at({x, y}, 1);
      const Vec2 at = Vec2{x + rng.fraction(), y + rng.fraction()} * spacing;
      const double size = std::pow(rng.fraction(), 4);
      const double twinkle = 0.75 + 0.25 * std::sin(scenery.time * (1 + 2 * rng.fraction()) + x * 7);
      const Symbol symbol = size > 0.5 ? Symbol::sparkle : Symbol::dot;
      scenery.pen.draw(small_symbol_figure, static_cast<int>(symbol),
                       placed(at, Vec2{1, 1} * (0.3 + size * (size > 0.5 ? 0.9 : 0.4))),
                       faded(white, twinkle * 0.85 * smooth_step((at.y - from_height) / 6)));
    }
  }
}

// Calls `visit(Vec2 place, Random&)` for one random place in each visible stretch of sky.
void for_each_sky_position(const Pen& pen, double spacing, int salt, auto&& visit) {
  const Rect view = pen.visible().grown(5);
  for (int i = floor_of(view.x / spacing); i * spacing < view.right(); ++i) {
    Random rng = random_at({i, 0}, salt);
    const double x = (i + 0.7 * rng.fraction()) * spacing;
    visit(Vec2{x, rng.fraction()}, rng);
  }
}

void draw_clouds(const SceneryContext& scenery) {
  const Pen pen = scenery.layer(cloud_scale).through(Transform::moving({-0.12 * scenery.time, 0}));
  for_each_sky_position(pen, 10, 2, [&](Vec2 place, Random& rng) {
    const double size = 0.9 + 0.5 * rng.fraction();
    pen.draw(cloud_figure, rng.between(0, cloud_kinds - 1),
             placed({place.x, scenery.half.y * (0.3 + 0.45 * place.y)}, {size * 1.1, size * 0.9}),
             faded(scenery.theme.cloud, scenery.theme.id == ThemeId::meadow ? 0.9 : 0.55 - 0.25 * place.y));
  });
}

void draw_fliers(const SceneryContext& scenery) {
  const Pen pen = scenery.layer(flier_scale).through(Transform::moving({0.25 * scenery.time, 0}));
  for_each_sky_position(pen, 21, 3, [&](Vec2 place, Random& rng) {
    const Vec2 at{place.x,
                  scenery.half.y * (0.45 + 0.25 * place.y) + 0.2 * std::sin(scenery.time * 0.5 + place.x)};
    if (scenery.theme.id == ThemeId::dusk) {
      return pen.draw(balloon_figure, 0, placed(at, Vec2{1, 1} * (0.6 + 0.35 * rng.fraction())),
                      scenery.theme.mountains.crest);
    }
    for (const Vec2 offset : {Vec2{0, 0}, Vec2{-0.9, 0.4}, Vec2{-1.3, -0.3}}) {
      pen.draw(bird_figure, 0,
               placed(at + offset, {0.9, 0.8 + 0.4 * std::cos(scenery.time * 6 + offset.x * 3)}),
               faded(scenery.theme.rock, 0.35));
    }
  });
}

}  // namespace

void draw_sky(const SceneryContext& scenery, double lowest) {
  const Pen& pen = scenery.pen;
  const Theme& theme = scenery.theme;
  const Rect view = pen.visible().grown(0.1);
  const std::array heights{std::max(view.bottom(), scenery.half.y), scenery.half.y,
                           std::lerp(lowest, scenery.half.y, 0.48), lowest};
  const std::array colours{theme.sky[0], theme.sky[0], theme.sky[1], theme.sky[2]};
  for (std::size_t i = 0; i + 1 < heights.size(); ++i) {
    pen.gradient(Rect::between({view.x, heights[i + 1]}, {view.right(), heights[i]}), colours[i],
                 colours[i + 1]);
  }

  if (theme.id == ThemeId::cave) return;
  const bool is_setting = theme.id == ThemeId::dusk;
  const Vec2 sun{scenery.half.x * (is_setting ? -0.2 : 0.3), scenery.half.y * (is_setting ? 0.43 : 0.58)};
  const double radius = is_setting ? 2.1 : 1.25;
  if (theme.id == ThemeId::night && !scenery.is_small()) draw_aurora(scenery);
  draw_sun_glow(pen, sun, radius + 2.8, faded(theme.sun, theme.id == ThemeId::night ? 0.3 : 0.55));
  if (theme.id != ThemeId::meadow) draw_stars(scenery, scenery.half.y * (is_setting ? 0.55 : 0));
  pen.draw(sun_figure, static_cast<int>(theme.id), placed(sun, Vec2{radius, radius} / sun_radius));
  draw_clouds(scenery);
  if (theme.id != ThemeId::night) draw_fliers(scenery);
}

}  // namespace sidelong
