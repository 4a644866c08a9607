#include "client/view/depth.hpp"

#include "client/frame/riders.hpp"
#include "shared/level/limits.hpp"

namespace sidelong {
namespace {

constexpr double echo_fade = 2;  // the height of a jump, in cells, at which the echo is gone
// Another screen's pose is rounded and interpolated, so it touches the terrain only to within this many
// cells.
constexpr double echo_slack = 0.2;

Vec2 centre_on(const Layer& layer, const FramePlayer& player) {
  return across_cameras(player.position, {1, 1}, to_vec2(layer.scale), player.rule_camera, {});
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

FramePlayer pinner_of(const Layer& layer) {
  const Vec2 pin = to_vec2(layer.pin_at.value_or(FixedVec{}));
  return {.position = pin, .rule_camera = pin, .flags = pose_flag::pinned};
}

Transform layer_to_world(const Layer& layer, const FramePlayer* viewer, const Frame* frame) {
  if (layer.link && frame && layer.link->lantern < frame->lanterns.size()) {
    return Transform::moving(
        smooth_lantern_offset(*frame->level, *layer.link, frame->lanterns[layer.link->lantern].position));
  }
  const Vec2 scale = to_vec2(layer.scale);
  return viewer ? Transform::moving(drawn_position({}, scale, viewer->rule_camera))
                : Transform::scaling(meeting_point({1, 1}, scale));
}

Rect drawn_box(const Level& level, const Thing& thing, double tick, const FramePlayer* viewer,
               const Frame* frame) {
  const Transform to_world = layer_to_world(level.layers[thing.layer], viewer, frame);
  const Rect box = rect_of(thing.box).moved(smooth_offset_at(thing.motion, tick));
  // In a whole-map view, things that line up with terrain are scaled with it, and the rest keep their size.
  return thing.traits().fills_cells ? to_world.bounds_of(box)
                                    : Rect::around(to_world(box.centre()), box.size());
}

Vec2 echo_position(const Layer& layer, const FramePlayer& player, const FramePlayer* viewer) {
  return layer_to_world(layer, viewer)(centre_on(layer, player));
}

double echo_strength(const Layer& layer, const FramePlayer& player) {
  const Vec2 centre = centre_on(layer, player) - to_vec2(layer.origin);
  const auto has_terrain_beside = [&](double reach, int y) {
    return layer.map.at({floor_of(centre.x - reach), y}) != Tile::empty ||
           layer.map.at({floor_of(centre.x + reach), y}) != Tile::empty;
  };
  if ((player.flags & pose_flag::sliding) && has_terrain_beside(0.5 + echo_slack, floor_of(centre.y)))
    return 1;
  const double feet = centre.y - 0.5;
  const double reach = player.flags & pose_flag::grounded ? echo_slack : echo_fade;
  for (int top = floor_of(feet + echo_slack); top > feet - reach; --top) {
    if (has_terrain_beside(0.45, top - 1))
      return smooth_step((echo_fade - (feet - top)) / (echo_fade - echo_slack));
  }
  return 0;
}

}  // namespace sidelong
