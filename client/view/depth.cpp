#include "client/view/depth.hpp"

#include "shared/level/limits.hpp"

namespace sidelong {
namespace {

constexpr double echo_reach = 3.5;  // cells
constexpr double echo_fade = 1.5;

Vec2 centre_on(const Layer& layer, const FramePlayer& player) {
  return across_cameras(player.position, {1, 1}, to_vec2(layer.scale), player.rule_camera, {});
}

double distance_to(const Rect& rect, Vec2 point) {
  return length(Vec2{std::clamp(point.x, rect.x, rect.right()), std::clamp(point.y, rect.y, rect.bottom())} -
                point);
}

}  // namespace

Box box_of(const Rect& rect) {
  const auto cut = [](double value) {
    return Fixed::nearest(
        std::clamp(value, limits::min_coordinate.to_double(), limits::max_coordinate.to_double()));
  };
  return {{cut(rect.x), cut(rect.y)}, {cut(rect.right()), cut(rect.bottom())}};
}

Depth depth_of(const Layer& layer) {
  if (!layer.is_depth()) return Depth::ground;
  return (layer.scale.x == one_cell ? layer.scale.y : layer.scale.x) < one_cell ? Depth::far : Depth::near;
}

Transform layer_to_world(const Layer& layer, const FramePlayer* viewer) {
  const Vec2 scale = to_vec2(layer.scale);
  return viewer ? Transform::moving(drawn_position({}, scale, viewer->rule_camera))
                : Transform::scaling(meeting_point({1, 1}, scale));
}

Rect drawn_box(const Level& level, const Thing& thing, double tick, const FramePlayer* viewer) {
  const Transform to_world = layer_to_world(level.layers[thing.layer], viewer);
  const Rect box = rect_of(thing.box).moved(smooth_offset_at(thing.motion, tick));
  // In a whole-map view, things that line up with terrain are scaled with it, and the rest keep their size.
  return thing.traits().fills_cells ? to_world.bounds_of(box)
                                    : Rect::around(to_world(box.centre()), box.size());
}

Vec2 echo_position(const Layer& layer, const FramePlayer& player, const FramePlayer* viewer) {
  return layer_to_world(layer, viewer)(centre_on(layer, player));
}

double echo_strength(const Level& level, const Layer& layer, const FramePlayer& player, double tick) {
  const Vec2 centre = centre_on(layer, player);
  const Rect around = Rect::around(centre, {}).grown(echo_reach);
  double nearest = echo_reach;
  layer.index.for_each_near(box_of(around), [&](ThingId id) {
    const Thing& thing = level.things[id];
    // A coin that was just taken keeps the echo there for long enough to see who took it.
    if (player.level_state->is_gone(id, floor_of(tick) - ticks_per_second / 2)) return;
    nearest = std::min(nearest, distance_to(rect_of(thing.box_at(floor_of(tick))), centre));
  });
  const Vec2 origin = to_vec2(layer.origin);
  const Rect cells = around.moved(-origin);
  for (int y = floor_of(cells.y); y < cells.bottom(); ++y) {
    for (int x = floor_of(cells.x); x < cells.right(); ++x) {
      if (layer.map.at({x, y}) == Tile::empty) continue;
      nearest = std::min(nearest, distance_to({origin.x + x, origin.y + y, 1, 1}, centre));
    }
  }
  return smooth_step((echo_reach - nearest) / echo_fade);
}

}  // namespace sidelong
