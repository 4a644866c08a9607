// Draws what the cave theme has in place of a sky and mountains.
#include "client/assets/scenery_figures.hpp"
#include "client/view/noise.hpp"
#include "client/view/scenery.hpp"

namespace sidelong {
namespace {

constexpr double shaft_scale = 0.07;

// Calls `visit(double x, Random&)` for one random place in each stretch that may reach into the view.
void for_each_stretch(const Pen& pen, double spacing, int salt, auto&& visit) {
  const Rect view = pen.visible().grown(spacing);
  for (int i = floor_of(view.x / spacing); i * spacing < view.right(); ++i) {
    Random rng = random_at({i, 0}, salt);
    const double x = (i + 0.6 * rng.fraction()) * spacing;
    visit(x, rng);
  }
}

// Draws columns where stalactites have met stalagmites. They fade into the mist at their feet.
void draw_columns(const SceneryContext& scenery, double scale, double spacing, Colour colour, double lowest) {
  constexpr int steps = 7;
  const Pen pen = scenery.pen.through(Transform::moving({-scenery.camera.x * scale, 0}));
  const double top = std::max(pen.visible().bottom(), scenery.half.y);
  const auto tint = [&](int step) {
    return mix(scenery.theme.sky.back(), colour, 0.25 + 1.5 * step / steps);
  };
  // All the edges go before all the faces, since each change between the two is another draw call.
  for (const bool is_edge : {true, false}) {
    for_each_stretch(pen, spacing, floor_of(spacing), [&](double x, Random& rng) {
      const double waist = std::lerp(lowest, scenery.half.y, 0.35 + 0.25 * rng.fraction());
      const double girth = spacing * (0.015 + 0.04 * rng.fraction());
      const auto edge = [&](int step, double side) {
        const double y = std::lerp(lowest, top, 1.0 * step / steps);
        const double flare = std::min(1.3, std::abs(y - waist) / (0.8 * scenery.half.y));
        return Vec2{x + side * (girth + 2.2 * flare * flare) + 0.13 * std::sin(y * 1.4 + x + side), y};
      };
      for (int i = 0; i < steps; ++i) {
        const Quad slice{edge(i, -1), edge(i, 1), edge(i + 1, 1), edge(i + 1, -1)};
        if (is_edge) {
          pen.feather(slice[0], slice[3], tint(i), tint(i + 1));
          pen.feather(slice[2], slice[1], tint(i + 1), tint(i));
        } else {
          pen.quad(slice, {tint(i), tint(i), tint(i + 1), tint(i + 1)});
        }
      }
    });
  }
}

// Draws daylight that falls through holes in the roof.
void draw_shafts(const SceneryContext& scenery, double lowest) {
  const Pen pen = scenery.pen.through(Transform::moving({-scenery.camera.x * shaft_scale, 0}));
  for_each_stretch(pen, 30, 11, [&](double x, Random& rng) {
    const Colour light = faded(scenery.theme.sun, 0.3 + 0.06 * std::sin(scenery.time * 0.5 + x));
    const Colour clear = faded(light, 0);
    const Vec2 hole{x, scenery.half.y};
    const Vec2 pool{x - 3 - 2 * rng.fraction(), lowest};
    for (const double side : {-1.0, 1.0}) {
      pen.translucent_quad({hole, hole + Vec2{side, 0}, pool + Vec2{3 * side, 0}, pool},
                           {light, clear, clear, faded(light, 0.25)});
    }
  });
}

// Draws a band of the roof, `drop` half view heights below the top of the view, with its stalactites.
void draw_roof(const SceneryContext& scenery, double scale, double drop, double size, Colour colour) {
  constexpr double step = 2;
  const Pen pen = scenery.pen.through(Transform::moving({-scenery.camera.x * scale, 0}));
  const auto hem = [&](double x) {
    return Vec2{
        x, scenery.half.y * (1 - drop) + 0.55 * std::sin(x * 0.27 + 9 * drop) + 0.3 * std::sin(x * 0.61 + 1)};
  };
  const int first = floor_of(pen.visible().x / step);
  const double top = std::max(pen.visible().bottom(), scenery.half.y) + 1;
  for (int i = first; i * step < pen.visible().right(); ++i)
    pen.feather(hem((i + 1) * step), hem(i * step), colour, colour);
  for (int i = first; i * step < pen.visible().right(); ++i) {
    pen.quad({hem(i * step), hem((i + 1) * step), Vec2{(i + 1) * step, top}, Vec2{i * step, top}},
             {colour, colour, colour, colour});
  }
  for_each_stretch(pen, 2.6 * size, floor_of(100 * scale), [&](double x, Random& rng) {
    const double length = size * (0.35 + 0.9 * std::pow(rng.fraction(), 2));
    if (rng.fraction() < 0.75)
      return pen.draw(stalactite_figure, rng.between(0, 1), placed(hem(x), {size, length}), colour);
    // A glow-worm hangs on its thread.
    const Vec2 worm = hem(x) + Vec2{0.06 * std::sin(scenery.time + x), -0.5 - 2.2 * length};
    pen.line(hem(x), worm, 0.02, faded(scenery.theme.mote, 0.25));
    pen.glow(worm, 0.55 * size, faded(scenery.theme.mote, 0.4 + 0.15 * std::sin(scenery.time * 1.3 + x)));
    pen.circle(worm, 0.06 * size, scenery.theme.mote);
  });
}

}  // namespace

void draw_cavern(const SceneryContext& scenery, double lowest) {
  const Theme& theme = scenery.theme;
  if (!scenery.is_small()) {
    draw_columns(scenery, 0.05, 11, theme.mountains.crest, lowest);
    draw_shafts(scenery, lowest);
  }
  draw_columns(scenery, 0.11, 17, theme.mountain_shade, lowest);
  if (!scenery.is_small())
    draw_roof(scenery, 0.18, 0.24, 0.9, mix(theme.mountain_shade, theme.sky.front(), 0.45));
  draw_roof(scenery, 0.33, 0.07, 1.3, theme.sky.front());
}

}  // namespace sidelong
