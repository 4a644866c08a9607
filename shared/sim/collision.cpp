#include "shared/sim/collision.hpp"

#include <algorithm>
#include <cassert>

#include "shared/sim/rules.hpp"

namespace sidelong {
namespace {

// A sub-step stays under a quarter cell even after rounding in a layer's coordinates.
constexpr Fixed max_sub_step = quarter_cell - Fixed{8};

int count_sub_steps(const Body& body, const Level& level) {
  Fixed furthest;
  for (const Layer& layer : level.layers) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      const Fixed scale = body.pinned ? one_cell : layer.scale[axis];
      furthest = std::max(furthest, multiply_down(magnitude(body.velocity[axis]), scale));
    }
  }
  return furthest.units / max_sub_step.units + 1;
}

// Snaps in the layer's coordinates and maps the result back to the world, rounding up.
void snap_to_layer(Body& body, const Layer& layer, Axis axis) {
  const FixedVec centre = body.centre_in(layer);
  const Fixed target = snap(centre - layer.origin, sides_across(axis))[axis] + layer.origin[axis];
  if (body.pinned) {
    body.position[axis] += target - centre[axis];
  } else {
    body.position[axis] = divide_up(target, layer.scale[axis]);
  }
}

// Snaps the axis moved along, then the other. Returns the sides snapped.
Sides snap_out(Body& body, const Terrain& terrain, const Layer& layer, Axis axis, Sides flags) {
  const Sides along = flags & sides_across(axis);
  if (along) snap_to_layer(body, layer, axis);
  const Sides across = terrain.flags(layer, body) & sides_across(other(axis));
  if (across) snap_to_layer(body, layer, other(axis));
  return along | across;
}

Sides sub_step(Body& body, const Terrain& terrain, Platforms platforms, Axis axis, Fixed distance) {
  const Body before = body;
  body.position[axis] += distance;
  body.position.x = within_edges(terrain.level, body.position.x);
  body.position.y = std::min(body.position.y, limits::max_body_position);
  const FixedVec moved = body.position;
  const Sides ahead = side_towards(axis, distance);

  for (const Layer& layer : terrain.level.layers) {
    Sides flags = terrain.flags(layer, body);
    if (ahead == side::bottom && platforms == Platforms::hold &&
        meets_platform(layer, before.centre_in(layer) - layer.origin, body.centre_in(layer) - layer.origin)) {
      flags |= side::bottom;
    }
    if (!flags) continue;

    // Only the first flagged layer snaps: layers that took turns could push a body back and forth.
    const Sides snapped = snap_out(body, terrain, layer, axis, flags);
    const FixedVec jerk = body.position - moved;
    if (std::max(magnitude(jerk.x), magnitude(jerk.y)) <= quarter_cell && terrain.is_clear(body))
      return snapped;
    body.position = before.position;
    return ahead;
  }
  return 0;
}

}  // namespace

Sides move_body(Body& body, const Terrain& terrain, Platforms platforms, Path& path) {
  assert(terrain.is_clear(body));
  for (const Axis axis : {Axis::x, Axis::y}) {
    body.velocity[axis] = std::clamp(body.velocity[axis], -top_speed, top_speed);
  }
  const int steps = count_sub_steps(body, terrain.level);
  Sides hit = 0;
  path.add(body.position);
  for (int step = 0; step < steps; ++step) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      const Fixed speed = body.velocity[axis];
      const Fixed distance = fraction_of(speed, step + 1, steps) - fraction_of(speed, step, steps);
      if (distance == Fixed{}) continue;
      const Sides flags = sub_step(body, terrain, platforms, axis, distance);
      if (flags & side_towards(Axis::x, body.velocity.x)) body.velocity.x = {};
      if (flags & side_towards(Axis::y, body.velocity.y)) body.velocity.y = {};
      hit |= flags;
      path.add(body.position);
    }
  }
  const Fixed onwards = body.position.x + Fixed{sign(body.velocity.x)};
  if (onwards != within_edges(terrain.level, onwards)) body.velocity.x = {};
  assert(terrain.is_clear(body));
  return hit;
}

bool free_body(Body& body, const Terrain& terrain) {
  constexpr int furthest_eighths = 10;
  // Up is tried first, since a player wants to be there; then forwards, so that mirrored play is alike.
  const int forward = body.velocity.x < Fixed{} ? -1 : 1;
  const std::array<Cell, 4> ways{{{0, 1}, {forward, 0}, {-forward, 0}, {0, -1}}};
  for (int eighths = 1; eighths <= furthest_eighths; ++eighths) {
    for (const Cell way : ways) {
      Body moved = body;
      moved.position += corner_of(way * eighths) / 8;
      if (!terrain.is_clear(moved)) continue;
      body = moved;
      return true;
    }
  }
  return false;
}

}  // namespace sidelong
