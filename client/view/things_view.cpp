#include <numbers>

#include "client/assets/terrain_figures.hpp"
#include "client/assets/thing_figures.hpp"
#include "client/view/depth.hpp"
#include "client/view/effects.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/machines_view.hpp"

namespace sidelong {
namespace {

constexpr double thing_overhang = 4;              // cells that a flag or an arch reaches beyond its box
constexpr std::size_t max_minimap_things = 4000;  // beyond this, a minimap in play draws one of each crowd
constexpr double min_coin_pixels = 4.5;           // the minimum scale of a coin, in pixels per cell

// A thing about to be drawn.
struct DrawnThing {
  ThingId id = 0;
  const Thing& thing;
  const Layer& layer;
  Rect box;  // in world coordinates
  ThingAppearance appearance;

  Depth depth() const { return depth_of(layer); }
  Vec2 foot() const { return {box.centre().x, box.y}; }
};

void draw_halo(const RenderContext& context, const DrawnThing& drawn) {
  if (!drawn.layer.is_depth()) return;
  const double size =
      std::clamp(std::max(drawn.box.width, drawn.box.height) * 1.25, 1.0, 4.0) * drawn.appearance.size;
  context.pen.magnified(drawn.box.width)
      .draw(halo_figure, static_cast<int>(drawn.depth()), placed(drawn.box.centre(), {size, size}));
}

// Draws a frame round a map's own sprite, to show whether its layer is far or near.
void draw_depth_outline(const RenderContext& context, const DrawnThing& drawn) {
  if (!drawn.layer.is_depth() || drawn.appearance.size <= 0) return;
  const double cell = context.pen.cell_pixels();
  context.pen.canvas().rounded_outline(context.pen.to_screen().bounds_of(drawn.box.grown(0.2)),
                                       cell * (drawn.depth() == Depth::far ? 0.6 : 0.1), cell * 0.09,
                                       depth_colour(drawn.depth()));
}

// Returns the direction in which spikes point, away from the solid that holds them, or nothing if they float.
std::optional<Vec2> spike_direction(const DrawnThing& drawn) {
  const Rect box = rect_of(drawn.thing.box).moved(-to_vec2(drawn.layer.origin));
  const bool is_tall = box.height > box.width;
  const std::array<Vec2, 4> flat{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  for (std::size_t i = 0; i < flat.size() && drawn.thing.motion.stops.empty(); ++i) {
    const Vec2 way = flat[(i + (is_tall ? 2 : 0)) % flat.size()];
    const Vec2 behind = box.centre() - Vec2{way.x * (box.width / 2 + 0.4), way.y * (box.height / 2 + 0.4)};
    if (behind.y < 0 && !drawn.layer.is_depth() && !drawn.layer.link) return way;
    if (drawn.layer.map.at({floor_of(behind.x), floor_of(behind.y)}) != Tile::empty) return way;
  }
  return std::nullopt;
}

// Marks a thing that a lantern moves with the lantern's emblem.
void draw_lantern_badge(const RenderContext& context, const DrawnThing& drawn) {
  if (!drawn.layer.link || drawn.appearance.size <= 0) return;
  // What is fixed to the layer's terrain has that terrain's emblems.
  if (drawn.thing.kind == ThingKind::hazard && spike_direction(drawn)) return;
  const bool is_small = drawn.thing.kind == ThingKind::coin || drawn.thing.kind == ThingKind::enemy;
  const Vec2 at = is_small                             ? drawn.box.high()
                  : drawn.thing.kind == ThingKind::saw ? drawn.box.centre()
                                                       : drawn.foot();
  context.pen.draw(emblem_figure, drawn.layer.link->lantern, placed(at, {0.55, 0.55}));
}

void draw_hazard(const RenderContext& context, const DrawnThing& drawn) {
  const std::optional<Vec2> way = spike_direction(drawn);
  const Rect& box = drawn.box;
  if (box.empty()) return;
  // Burrs are round, so a thin box holds more and smaller ones.
  const double pitch = way ? 1 : std::clamp(std::min(box.width, box.height), 0.5, 1.0);
  const Cell count{std::max(1, floor_of(box.width / pitch + 0.5)),
                   std::max(1, floor_of(box.height / pitch + 0.5))};
  if (context.is_minimap()) return context.pen.fill(box, palette::danger);
  const Transform grid = placed(box.low(), {box.width / count.x, box.height / count.y});
  const Rect seen =
      grid.inverse().bounds_of(context.pen.visible().grown(1)).within({0, 0, 1.0 * count.x, 1.0 * count.y});
  for (int y = floor_of(seen.y); y < seen.bottom(); ++y) {
    for (int x = floor_of(seen.x); x < seen.right(); ++x) {
      const Vec2 up = way.value_or(Vec2{0, 1});
      const Vec2 behind = Vec2{x + 0.5, y + 0.5} - up;
      const bool is_rooted = way && !Rect{0, 0, 1.0 * count.x, 1.0 * count.y}.contains(behind);
      context.pen.draw(is_rooted ? spikes_figure : burr_figure, static_cast<int>(drawn.depth()),
                       grid * Transform{{up.y, -up.x}, up, {x + 0.5, y + 0.5}});
    }
  }
}

// Draws the one coin that a keeper runs for, with rays in the lantern's colour.
void draw_lit_coin(const RenderContext& context, const DrawnThing& drawn) {
  constexpr int rays = 8;
  const Pen& pen = context.pen;
  const Vec2 centre = drawn.box.centre();
  const double size = drawn.appearance.size * std::max(1.4, 3 * min_coin_pixels / pen.cell_pixels());
  const Colour light = mix(lantern_colour(0), white, 0.4);
  pen.glow(centre, 1.5 * size, faded(light, 0.7));
  for (int i = 0; i < rays; ++i) {
    const Transform ray = placed(centre, {size, size}, context.time * 0.6 + 2 * std::numbers::pi * i / rays);
    pen.translucent_quad({centre, ray({1.9, -0.32}), ray({1.9, 0.32}), centre},
                         {light, faded(light, 0), faded(light, 0), light});
  }
  draw_coin(pen.magnified(size), centre, size, context.time);
}

void draw_placed_coin(const RenderContext& context, const DrawnThing& drawn) {
  if (context.frame && context.frame->mode().only_bearer_scores) return draw_lit_coin(context, drawn);
  const double size = drawn.appearance.size * std::max(1.0, min_coin_pixels / context.pen.cell_pixels());
  // Neighbouring coins spin one after another.
  const double head_start = context.time > 0 ? 0.13 * (1000 - drawn.id % 1000) : 0;
  draw_coin(context.pen, drawn.box.centre(), size, context.time + head_start);
}

void draw_enemy(const RenderContext& context, const DrawnThing& drawn) {
  const Motion& motion = drawn.thing.motion;
  const Tick tick = floor_of(context.tick);
  const bool walks = offset_at(motion, tick) != offset_at(motion, tick + 1);
  const double bob =
      walks ? 0.05 * std::sin(context.tick * 0.4) : 0.025 * std::sin(context.time * 3 + drawn.id);
  const Vec2 size = drawn.box.size() / enemy_size.x.to_double() * drawn.appearance.size;
  const FixedVec under =
      FixedVec{drawn.thing.box.centre().x, drawn.thing.box.low.y - quarter_cell} - drawn.layer.origin;
  if (!motion.stops.empty() && drawn.layer.map.at(cell_of(under + offset_at(motion, 0))) == Tile::empty) {
    context.pen.draw(
        wings_figure, 0,
        placed(drawn.box.centre(), {size.x, size.y * (0.3 + 0.8 * std::cos(context.time * 14))}));
  }
  context.pen.magnified(drawn.box.width)
      .draw(enemy_figure, walks ? tick / 8 & 1 : 0,
            placed(drawn.foot(), {size.x * facing_at(motion, tick) * (1 - bob), size.y * (1 + bob)}) *
                Transform::moving({0, 0.49}));
}

void draw_spring(const RenderContext& context, const DrawnThing& drawn) {
  const double since = context.effects ? context.effects->seconds_since(drawn.id) : 9;
  const double stretch = 1 + 0.7 * std::exp(-7 * since) * std::sin(since * 26);
  const int count = std::clamp(floor_of(drawn.box.width + 0.5), 1, 16);
  const double width = drawn.box.width / count;
  for (int i = 0; i < count; ++i) {
    context.pen.draw(spring_figure, static_cast<int>(drawn.depth()),
                     placed({drawn.box.x + (i + 0.5) * width, drawn.box.y},
                            {width, std::clamp(2 * drawn.box.height, 1.0, 1.6) * stretch}));
  }
}

void draw_checkpoint(const RenderContext& context, const DrawnThing& drawn) {
  const bool is_held = context.viewer && context.viewer->score.checkpoint == drawn.id;
  const double since = is_held && context.effects ? context.effects->seconds_since(drawn.id) : 9;
  const Vec2 hoist = drawn.foot() + Vec2{0, is_held ? 0.75 + 0.78 * smooth_step(since * 3) : 0.75};
  const Colour colour = is_held ? player_colour(context.viewer->colour) : palette::muted;
  const double wave = std::sin(context.time * 4 + drawn.id);
  if (is_held) context.pen.glow(hoist + Vec2{0.3, 0}, 1.1, faded(colour, 0.45));
  context.pen.draw(flag_figure, 0, {{0.95 + 0.05 * wave, is_held ? 0.1 * wave : -0.2}, {0, 1}, hoist},
                   colour);
  context.pen.draw(pole_figure, 0, placed(drawn.foot()));
}

void draw_goal(const RenderContext& context, const DrawnThing& drawn) {
  const Pen& pen = context.pen;
  const int cells = std::clamp(floor_of(drawn.box.width + 1.5), 3, 64);
  const Rect arch{drawn.foot().x - cells / 2.0, drawn.box.y, 1.0 * cells,
                  std::max(3.4, drawn.box.height + 0.6)};
  const Colour light = drawn.layer.is_depth() ? depth_colour(drawn.depth()) : palette::gold;
  pen.gradient({arch.x, arch.y, arch.width, arch.height - 0.6}, faded(light, 0.08), faded(light, 0.5));
  for (int i = 0; i < 6; ++i) {
    const double rise = std::fmod(context.time * 0.35 + i * 0.37, 1.0);
    pen.draw(symbol_figure, static_cast<int>(Symbol::sparkle),
             placed({arch.x + arch.width * (i + 0.5) / 6, arch.y + rise * (arch.height - 0.7)},
                    Vec2{0.42, 0.42} * std::sin(rise * std::numbers::pi)));
  }
  const AtlasRegion chequer = pen.region(chequer_figure).cropped({-0.5, -1, 1, 2});
  for (int i = 0; i < cells; ++i) pen.draw(chequer, placed({arch.x + i + 0.5, arch.bottom() - 0.45}));
  for (const double x : {arch.x, arch.right()}) {
    pen.line({x, arch.y + 0.13}, {x, arch.bottom()}, 0.26, palette::ink);
    pen.line({x, arch.y + 0.13}, {x, arch.bottom()}, 0.15, palette::paper);
    pen.circle({x, arch.bottom() + 0.1}, 0.23, palette::ink);
    pen.circle({x, arch.bottom() + 0.1}, 0.17, light);
  }
}

void draw_bridge(const RenderContext& context, const DrawnThing& drawn) {
  const auto draw = [&](double size, Colour colour) {
    context.pen.draw(bridge_figure, bridge_variant(context.theme.id, drawn.depth(), drawn.id % 2 == 1),
                     placed(drawn.box.centre() + drawn.appearance.shake, drawn.box.size() * size) *
                         Transform::moving({-0.5, -0.5}),
                     colour);
  };
  // A faint trace stays where the bridge will grow back.
  if (drawn.appearance.size < 1) draw(0.9, faded(white, 0.15));
  if (drawn.appearance.size > 0) draw(drawn.appearance.size, white);
}

void draw_thing(const RenderContext& context, const DrawnThing& drawn) {
  const ThingKind kind = drawn.thing.kind;
  if (drawn.appearance.size <= 0 && kind != ThingKind::bridge) return;
  if (drawn.thing.traits().is_switch) return draw_switch(context, drawn.id);
  const bool has_sprite = context.pictures.has_sprite(drawn.id) && !context.is_minimap();
  if (has_sprite) return draw_depth_outline(context, drawn);
  if (kind == ThingKind::coin || kind == ThingKind::enemy) draw_halo(context, drawn);
  switch (kind) {
    case ThingKind::coin:
      return draw_placed_coin(context, drawn);
    case ThingKind::enemy:
      return draw_enemy(context, drawn);
    case ThingKind::hazard:
      return draw_hazard(context, drawn);
    case ThingKind::saw:
      return context.pen.magnified(drawn.box.width)
          .draw(saw_figure, static_cast<int>(drawn.depth()),
                placed(drawn.box.centre(), {drawn.box.width, drawn.box.width}, -context.time * 7));
    case ThingKind::spring:
      return draw_spring(context, drawn);
    case ThingKind::checkpoint:
      return draw_checkpoint(context, drawn);
    case ThingKind::goal:
      return draw_goal(context, drawn);
    case ThingKind::bridge:
      return draw_bridge(context, drawn);
    case ThingKind::moving_solid:  // machines_view.cpp and lantern_view.cpp draw these
    case ThingKind::moving_platform:
    case ThingKind::door:
    case ThingKind::plate:
    case ThingKind::lever:
    case ThingKind::lantern:
    case ThingKind::spawn:
      return;
  }
}

}  // namespace

void draw_path(const Pen& pen, const Thing& thing, Colour colour) {
  const std::vector<Motion::Stop>& stops = thing.motion.stops;
  const auto place = [&](std::size_t i) { return to_vec2(thing.box.centre() + stops[i].offset); };
  // A path that is travelled there and back is drawn once.
  const bool returns = stops.size() > 2 && stops[1].offset == stops[stops.size() - 2].offset;
  const std::size_t count = returns ? stops.size() / 2 + 1 : stops.size();
  for (std::size_t i = 1; i < count; ++i) {
    pen.line(place(i - 1), place(i), 0.16, faded(palette::ink, 0.5));
    pen.dots(place(i - 1), place(i), 0.04, 0.4, 0.5, faded(colour, 0.8));
  }
  for (std::size_t i = 0; i < count; ++i) {
    pen.circle(place(i), 0.15, palette::ink);
    pen.circle(place(i), 0.08, colour);
  }
}

void draw_coin(const Pen& pen, Vec2 centre, double size, double time) {
  // The coin is mostly face on, with a quick spin now and then.
  const double turn = std::fmod(time * 0.45, 1.0);
  const double width = std::max(0.2, std::abs(std::cos(std::numbers::pi * smooth_step(turn * 4))));
  pen.draw(coin_figure, 0, placed(centre, {size * width, size}));
}

void draw_things(const RenderContext& context, const Layer& layer) {
  std::vector<ThingId> near;
  if (context.is_minimap() && context.frame && context.level.things.size() > max_minimap_things) {
    for (const std::vector<ThingId>& crowd : context.pictures.crowds(layer, context.pen.cell_pixels())) {
      const auto left =
          std::ranges::find_if(crowd, [&](ThingId id) { return appearance_of(context, id).size > 0; });
      if (left != crowd.end()) near.push_back(*left);
    }
  } else {
    const Rect view =
        context.place_of(layer).inverse().bounds_of(context.pen.visible().grown(thing_overhang));
    layer.index.for_each_near(box_of(view), [&](ThingId id) { near.push_back(id); });
  }
  // Sort harmful things on top, then by id, since the index's own order changes as the view moves.
  std::ranges::sort(near, {}, [&](ThingId id) {
    return std::pair(context.level.things[id].traits().harm != ThingTraits::Harm::none, id);
  });
  const auto drawn = [&](ThingId id) {
    const Thing& thing = context.level.things[id];
    return DrawnThing{id, thing, context.level.layers[thing.layer], context.box_of(thing),
                      appearance_of(context, id)};
  };
  for (const ThingId id : near) {
    if (context.level.things[id].kind == ThingKind::saw && !context.is_minimap())
      draw_path(context.pen.through(context.place_of(layer)), context.level.things[id],
                layer.is_depth() ? depth_colour(depth_of(layer)) : palette::muted);
  }
  if (layer.link && look_of(context, layer.link->lantern) == SlabLook::ghost)
    context.pen.canvas().set_opacity(ghost_opacity);
  for (const ThingId id : near) {
    const DrawnThing one = drawn(id);
    draw_thing(context, one);
    draw_lantern_badge(context, one);
  }
  context.pen.canvas().set_opacity(1);
}

}  // namespace sidelong
