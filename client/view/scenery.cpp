// Draws the landscape behind a level. Fill rate is the main cost without a graphics card, so each band is
// opaque, and stops where the next one covers it.
#include "client/view/scenery.hpp"

#include "client/assets/scenery_figures.hpp"
#include "client/assets/terrain_figures.hpp"
#include "client/assets/thing_figures.hpp"
#include "client/view/noise.hpp"
#include "client/view/render_context.hpp"

namespace sidelong {
namespace {

constexpr double mountain_scale = 0.09;
constexpr double mote_scale = 1.25;
constexpr double frond_scale = 1.5;

struct HillBand {
  double scale = 0;
  double level = 0;      // the mean height above the view's centre, in half view heights
  double amplitude = 0;  // the hills' amplitude, in cells
  double tree_size = 0;
};

constexpr std::array<HillBand, 3> hill_bands{
    {{0.18, -0.14, 0.9, 0.42}, {0.33, -0.36, 1.05, 0.75}, {0.55, -0.62, 1.1, 1.3}}};
constexpr double hill_step = 1.25;
constexpr double haze_depth = 5;

// A point and its colour.
struct ColouredPoint {
  Vec2 at;
  Colour colour;
};

ColouredPoint hazed(Vec2 at, const HazeGradient& band, double top, double depth) {
  return {at, mix(band.crest, band.foot, (top - at.y) / depth)};
}

void fill_between(const Pen& pen, const ColouredPoint& a, const ColouredPoint& b, const ColouredPoint& c,
                  const ColouredPoint& d) {
  pen.quad({a.at, b.at, c.at, d.at}, {a.colour, b.colour, c.colour, d.colour});
}

void feather_between(const Pen& pen, const ColouredPoint& a, const ColouredPoint& b) {
  pen.feather(a.at, b.at, a.colour, b.colour);
}

// Returns the height of a band's skyline at `x`, in the band's own coordinates.
double hill_height(const SceneryContext& scenery, std::size_t band, double x) {
  const double shifted = x + 37.0 * band + 11.0 * static_cast<int>(scenery.theme.id);
  return hill_bands[band].level * scenery.half.y +
         hill_bands[band].amplitude * (0.55 * std::sin(shifted * 0.21) + 0.3 * std::sin(shifted * 0.47 + 1) +
                                       0.15 * std::sin(shifted * 0.083));
}

Vec2 layer_offset(const SceneryContext& scenery, double scale) {
  return in_camera_space({}, {scale, scale * scenery.climb}, scenery.camera);
}

// Returns the height, in camera space, below which the bands from `first` on hide everything.
double covered_below(const SceneryContext& scenery, std::size_t first, double x) {
  constexpr double chord_error = 0.15;
  double height = scenery.pen.visible().y - 0.1;
  for (std::size_t band = first; band < hill_bands.size(); ++band) {
    const Vec2 offset = layer_offset(scenery, hill_bands[band].scale);
    height = std::max(height, hill_height(scenery, band, x - offset.x) + offset.y - chord_error);
  }
  return height;
}

// Returns the height, in camera space, below which the level's ground hides everything from `left` to
// `right`.
double floor_between(const SceneryContext& scenery, double left, double right) {
  constexpr double rounded_corner = 0.3;
  const int first = floor_of(left / scenery.floor_scale - rounded_corner - scenery.floor_start);
  const int last = floor_of(right / scenery.floor_scale + rounded_corner - scenery.floor_start);
  if (first < 0 || last >= std::ssize(scenery.floor)) return -1e9;
  return (*std::min_element(scenery.floor.begin() + first, scenery.floor.begin() + last + 1) -
          rounded_corner) *
         scenery.floor_scale;
}

void find_floor(SceneryContext& scenery, const Level& level, Vec2 centre) {
  const Rect view = placed(centre, Vec2{1, 1} / scenery.floor_scale).bounds_of(scenery.pen.visible());
  const int first = floor_of(view.x) - 3;
  scenery.floor_start = first - centre.x;
  for (int x = first; x < view.right() + 3; ++x) {
    int y = floor_of(view.y);
    while (y < view.bottom() && drawn_tile(level, level.ground(), {x, y}) == Tile::solid) ++y;
    scenery.floor.push_back(y - centre.y);
  }
}

// Returns the bounds, in pixels, of the part of a view that the level's ground leaves open. Underground, that
// spares most of the landscape.
Rect open_part_of(const Level& level, const Projection& projection) {
  const Rect view = projection.to_screen().inverse().bounds_of(projection.viewport).grown(1);
  Vec2 low = view.high();
  Vec2 high = view.low();
  for (int y = floor_of(view.y); y < view.bottom(); ++y) {
    for (int x = floor_of(view.x); x < view.right(); ++x) {
      if (drawn_tile(level, level.ground(), {x, y}) == Tile::solid) continue;
      low = {std::min<double>(low.x, x), std::min<double>(low.y, y)};
      high = {std::max(high.x, x + 1.0), std::max(high.y, y + 1.0)};
    }
  }
  return projection.to_screen().bounds_of(Rect::between(low, high).grown(0.4)).within(projection.viewport);
}

// One peak, from the valley on its left to the valley on its right.
struct Mountain {
  std::array<Vec2, 5> ridge;
  Vec2 knee;  // on the line between light and shade
  Vec2 foot;
};

constexpr double mountain_span = 8.5;
constexpr double lowest_valley = -0.3;

Mountain mountain_at(const SceneryContext& scenery, int index, double bottom) {
  const auto valley = [&](int i) {
    Random rng = random_at({i, 0}, 4);
    const double x = (i + 0.4 * rng.fraction()) * mountain_span;
    return Vec2{x, lowest_valley + rng.fraction() * 1.1};
  };
  Random rng = random_at({index, static_cast<int>(scenery.theme.id)}, 5);
  const Vec2 left = valley(index);
  const Vec2 right = valley(index + 1);
  Vec2 peak = lerp(left, right, 0.4 + 0.2 * rng.fraction());
  peak.y += (right.x - left.x) * (0.24 + 0.24 * rng.fraction());
  const auto shoulder = [&](Vec2 low) { return lerp(peak, low, 0.5) + Vec2{0, 0.15 - 0.6 * rng.fraction()}; };
  const Vec2 rise = shoulder(left);
  const Vec2 fall = shoulder(right);
  return {{left, rise, peak, fall, right},
          lerp(peak, lerp(rise, fall, 0.35), 1.15),
          {std::lerp(peak.x, right.x, 0.3), std::min(bottom, right.y - 2)}};
}

void draw_mountains(const SceneryContext& scenery, double lowest) {
  const Pen pen = scenery.layer(mountain_scale);
  const Theme& theme = scenery.theme;
  const double bottom = std::min(lowest - layer_offset(scenery, mountain_scale).y, -2.5);
  const double top = 4.5;
  const auto lit = [&](Vec2 at) { return hazed(at, theme.mountains, top, top - bottom); };
  const auto shade = [&](Vec2 at) {
    return hazed(at, {theme.mountain_shade, theme.mountains.foot}, top, top - bottom);
  };
  std::vector<Mountain> range;
  for (int i = floor_of(pen.visible().x / mountain_span) - 1; i * mountain_span < pen.visible().right();
       ++i) {
    range.push_back(mountain_at(scenery, i, bottom));
  }
  for (const auto& [ridge, knee, foot] : range) {
    const Vec2 left_foot{ridge[0].x, foot.y};
    const Vec2 right_foot{ridge[4].x, foot.y};
    fill_between(pen, lit(knee), lit(ridge[0]), lit(ridge[1]), lit(ridge[2]));
    fill_between(pen, lit(knee), lit(foot), lit(left_foot), lit(ridge[0]));
    fill_between(pen, shade(knee), shade(ridge[2]), shade(ridge[3]), shade(ridge[4]));
    fill_between(pen, shade(foot), shade(knee), shade(ridge[4]), shade(ridge[4]));
    fill_between(pen, lit(foot), lit(ridge[4]), lit(right_foot), lit(right_foot));
  }
  for (const auto& [ridge, knee, foot] : range) {
    feather_between(pen, lit(ridge[0]), lit(ridge[1]));
    feather_between(pen, lit(ridge[1]), lit(ridge[2]));
    const std::array shadow{foot, knee, ridge[2], ridge[3], ridge[4], foot};
    for (std::size_t i = 0; i + 1 < shadow.size(); ++i)
      feather_between(pen, shade(shadow[i]), shade(shadow[i + 1]));
  }
  for (const auto& [ridge, knee, foot] : range) {
    const Vec2 left = (ridge[1] - ridge[2]) * 0.6;
    const Vec2 right = (ridge[3] - ridge[2]) * 0.6;
    if (ridge[2].y < 3) continue;
    pen.draw(snow_cap_figure, 0, {(right - left) / 2, -(left + right) / 2, ridge[2] + Vec2{0, 0.04}},
             theme.snow);
  }
}

ColouredPoint hill_tint(const SceneryContext& scenery, std::size_t band, Vec2 at) {
  return hazed(at, scenery.theme.hills[band],
               hill_bands[band].level * scenery.half.y + hill_bands[band].amplitude, haze_depth);
}

ColouredPoint hill_top(const SceneryContext& scenery, std::size_t band, double x) {
  return hill_tint(scenery, band, {x, hill_height(scenery, band, x)});
}

void draw_landmarks(const SceneryContext& scenery, const Pen& pen) {
  constexpr double spacing = 38;
  const ThemeId theme = scenery.theme.id;
  for (int i = floor_of(pen.visible().x / spacing) - 1; i * spacing < pen.visible().right(); ++i) {
    const ColouredPoint ground = hill_top(scenery, 0, i * spacing + 11);
    pen.draw(landmark_figure, static_cast<int>(theme), placed(ground.at),
             theme == ThemeId::cave ? mix(ground.colour, scenery.theme.blossom, 0.65) : ground.colour);
    if (theme == ThemeId::night) pen.draw(windows_figure, 0, placed(ground.at), scenery.theme.blossom);
    if (theme != ThemeId::meadow) continue;
    pen.draw(sails_figure, 0, placed(ground.at + windmill_hub, {1, 1}, 0.5 - 0.5 * scenery.time),
             mix(ground.colour, white, 0.65));
  }
}

void draw_trees(const SceneryContext& scenery, const Pen& pen, std::size_t band) {
  const double size = hill_bands[band].tree_size;
  const double spacing = size * 1.1;
  for (int i = floor_of(pen.visible().x / spacing) - 2; (i - 1) * spacing < pen.visible().right(); ++i) {
    Random rng = random_at({i, static_cast<int>(band)}, 6);
    // How dense the forest is here.
    const double density = std::sin(i * 0.37 + 2.0 * band) + 0.4 * std::sin(i * 0.13);
    if (rng.fraction() > density * 0.8 + 0.15) continue;
    const ColouredPoint ground = hill_top(scenery, band, (i + 0.7 * rng.fraction()) * spacing);
    const double height = size * (0.65 + 0.35 * rng.fraction() + 0.15 * density);
    const int kind = rng.between(0, tree_kinds - 1);
    const Vec2 tip = ground.at + layer_offset(scenery, hill_bands[band].scale) + Vec2{0, 2.4 * height};
    if (tip.y < floor_between(scenery, tip.x - 0.8 * height, tip.x + 0.8 * height)) continue;
    pen.draw(band == 0 ? distant_tree_figure : tree_figure, themed(scenery.theme.id, kind),
             placed(ground.at - Vec2{0, 0.1 * size}, Vec2{1, 1} * (band == 0 ? height / size : height)),
             ground.colour);
  }
}

void draw_hills(const SceneryContext& scenery, std::size_t band) {
  const Pen pen = scenery.layer(hill_bands[band].scale);
  const Vec2 offset = layer_offset(scenery, hill_bands[band].scale);
  if (band == 0) draw_landmarks(scenery, pen);
  const bool is_dark = scenery.theme.id == ThemeId::cave || scenery.theme.id == ThemeId::night;
  if (band > 0 || !is_dark || !scenery.is_small()) draw_trees(scenery, pen, band);

  std::vector<std::array<ColouredPoint, 4>> columns;
  for (int i = floor_of(pen.visible().x / hill_step); i * hill_step < pen.visible().right(); ++i) {
    const ColouredPoint left = hill_top(scenery, band, i * hill_step);
    const ColouredPoint right = hill_top(scenery, band, (i + 1) * hill_step);
    const double floor = floor_between(scenery, left.at.x + offset.x, right.at.x + offset.x);
    const auto below = [&](Vec2 top) {
      const double hidden = std::max(floor, covered_below(scenery, band + 1, top.x + offset.x));
      return hill_tint(scenery, band, {top.x, std::min(top.y - 0.2, hidden - offset.y)});
    };
    if (std::max(left.at.y, right.at.y) + offset.y > floor)
      columns.push_back({left, right, below(right.at), below(left.at)});
  }
  // Dark hills have too little contrast for a jagged edge to show in a small view.
  if (!is_dark || !scenery.is_small()) {
    for (const auto& column : columns) feather_between(pen, column[0], column[1]);
  }
  for (const auto& column : columns) fill_between(pen, column[0], column[1], column[2], column[3]);
}

void draw_motes(const SceneryContext& scenery) {
  const bool is_snow = scenery.theme.id == ThemeId::night;
  const double spacing = is_snow && !scenery.is_small() ? 4 : 6.5;
  const Vec2 wind = (is_snow ? Vec2{-0.5, -1.1} : Vec2{-0.45, 0.15}) * scenery.time;
  const Pen pen =
      scenery.pen.through(Transform::moving(in_camera_space(wind, {mote_scale, mote_scale}, scenery.camera)));
  const Rect view = pen.visible().grown(1);
  for (int y = floor_of(view.y / spacing); y * spacing < view.bottom(); ++y) {
    for (int x = floor_of(view.x / spacing); x * spacing < view.right(); ++x) {
      Random rng = random_at({x, y}, 7);
      const double sway = scenery.time * (0.6 + rng.fraction()) + x;
      const Vec2 at = Vec2{x + rng.fraction(), y + rng.fraction()} * spacing +
                      Vec2{std::sin(sway), std::cos(sway * 0.7)} * 0.4;
      pen.draw(small_symbol_figure, static_cast<int>(Symbol::dot),
               placed(at, Vec2{1, 1} * (0.35 + 0.35 * rng.fraction())),
               faded(scenery.theme.mote, 0.45 + 0.25 * std::sin(sway * 1.3)));
    }
  }
}

}  // namespace

Pen SceneryContext::layer(double scale) const {
  return pen.through(Transform::moving(layer_offset(*this, scale)));
}

bool SceneryContext::is_small() const {
  const Vec2 pixels = half * 2 * pen.cell_pixels();
  const Rect window = pen.canvas().bounds();
  return pixels.x * pixels.y < 0.3 * window.width * window.height;
}

SceneryContext scenery_context_for(Canvas& canvas, const Theme& theme, const Projection& projection,
                                   int level_height, double time) {
  const double zoom = follow_zoom(projection.viewport.size());
  const Vec2 half = projection.viewport.size() / (2 * zoom);
  const Projection own{projection.viewport, {}, {zoom, zoom}, projection.radians};
  const double rise =
      std::max(-1.0, projection.centre.y - projection.viewport.height / projection.cell_pixels.y / 2);
  return {Pen(canvas, own.to_screen()),       theme, half, {projection.centre.x, rise},
          std::min(0.6, 11.0 / level_height), time};
}

void draw_landscape(const SceneryContext& scenery) {
  const HillBand& far = hill_bands.front();
  const double lowest = far.level * scenery.half.y - far.amplitude + layer_offset(scenery, far.scale).y - 0.1;
  const double horizon = lowest_valley + layer_offset(scenery, mountain_scale).y - 0.1;
  draw_sky(scenery, horizon);
  if (scenery.theme.id == ThemeId::cave) {
    // The mountains would otherwise cover the strip between the sky and the hills.
    const Rect view = scenery.pen.visible().grown(0.1);
    scenery.pen.fill(Rect::between({view.x, lowest}, {view.right(), horizon}), scenery.theme.sky.back());
    draw_cavern(scenery, lowest);
  } else {
    draw_mountains(scenery, lowest);
  }
  for (std::size_t band = 0; band < hill_bands.size(); ++band) draw_hills(scenery, band);
}

void draw_background(SceneryContext scenery, const Level& level, const Projection& projection) {
  const double zoom = follow_zoom(projection.viewport.size());
  const bool shares_space = projection.radians == 0 && projection.cell_pixels.x == projection.cell_pixels.y;
  scenery.floor_scale = projection.cell_pixels.x / zoom;
  if (level.art.background_rgb >= 0)
    return scenery.pen.canvas().fill(projection.viewport, rgb(level.art.background_rgb));
  // A minimap gets only the sky, since hills would overwhelm it.
  if (is_minimap(Pen(scenery.pen.canvas(), projection.to_screen())))
    return draw_sky(scenery, scenery.pen.visible().y - 0.1);
  Canvas& canvas = scenery.pen.canvas();
  const Rect clip = canvas.clip();
  if (shares_space && !level.ground().has_art) {
    find_floor(scenery, level, projection.centre);
    canvas.set_clip(open_part_of(level, projection));
  }
  draw_landscape(scenery);
  canvas.set_clip(clip);
}

void draw_foreground(const SceneryContext& scenery) {
  draw_motes(scenery);
  constexpr double spacing = 7;
  // The fronds stand below the map, so they leave the view as soon as it rises.
  const Vec2 offset =
      in_camera_space({0, -scenery.half.y - frond_scale}, {frond_scale, frond_scale}, scenery.camera);
  const Pen pen = scenery.pen.through(Transform::moving(offset));
  for (int i = floor_of(pen.visible().x / spacing) - 1; (i - 1) * spacing < pen.visible().right(); ++i) {
    Random rng = random_at({i, 0}, 8);
    if (rng.fraction() < 0.4 || pen.visible().y < -0.2) continue;
    const double size = 0.8 + 0.4 * rng.fraction();
    const Transform swaying{
        {size, 0}, {0.08 * std::sin(scenery.time * 1.2 + i), size}, {(i + rng.fraction()) * spacing, -0.1}};
    const int kind = rng.between(0, frond_kinds - 1);
    if (scenery.theme.id != ThemeId::cave) {
      pen.draw(frond_figure, kind, swaying, scenery.theme.foreground);
      continue;
    }
    // A cave has mushrooms, since stalagmites so near would be taken for spikes.
    pen.draw(tree_figure, themed(ThemeId::cave, 0), swaying * placed({0, -0.3}), scenery.theme.foreground);
    pen.draw(tree_figure, themed(ThemeId::cave, 1), swaying * placed({kind - 0.8, -1}, {0.9, 0.9}),
             scenery.theme.foreground);
  }
}

}  // namespace sidelong
