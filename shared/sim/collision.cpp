#include "shared/sim/collision.hpp"

#include <algorithm>
#include <cassert>

#include "shared/sim/rules.hpp"

namespace sidelong {
namespace {

int count_sub_steps(const Body& body, const Level& level) {
  Fixed furthest;
  for (const Layer& layer : level.layers) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      const Fixed scale = body.pinned ? one_cell : layer.scale[axis];
      furthest = std::max(furthest, multiply_down(magnitude(body.velocity[axis]), scale));
    }
  }
  return sub_steps_for(furthest);
}

// Snaps in the map's coordinates and maps the result back to the world, rounding up.
void snap_to(Body& body, const Surface& surface, Axis axis) {
  const FixedVec centre = surface.centre_of(body);
  const Fixed shift = snap(centre, sides_across(axis))[axis] - centre[axis];
  if (body.pinned) {
    body.position[axis] += shift;
  } else {
    body.position[axis] = divide_up(body.centre_in(*surface.layer)[axis] + shift, surface.layer->scale[axis]);
  }
}

}  // namespace

Sides snap_out(Body& body, const Terrain& terrain, const Surface& surface, Axis axis, Sides flags) {
  Body snapped = body;
  const Sides along = flags & sides_across(axis);
  if (along) snap_to(snapped, surface, axis);
  const Sides across = terrain.flags(surface, snapped) & sides_across(other(axis));
  if (across) snap_to(snapped, surface, other(axis));
  if (longer_axis(snapped.position - body.position) > quarter_cell || !terrain.is_clear(snapped)) return 0;
  body = snapped;
  return along | across;
}

Sides sub_step(Body& body, const Terrain& terrain, Platforms platforms, Axis axis, Fixed distance) {
  const Body before = body;
  body.position[axis] += distance;
  body.position.x = within_edges(terrain.level, body.position.x);
  body.position.y = std::min(body.position.y, limits::max_body_position);
  const Sides ahead = side_towards(axis, distance);
  Sides hit = 0;
  // Only the first flagged surface snaps: surfaces that took turns could push a body back and forth.
  terrain.any_surface([&](const Surface& surface) {
    Sides flags = terrain.flags(surface, body);
    if (ahead == side::bottom && platforms == Platforms::hold &&
        meets_platform(*surface.layer, surface.centre_of(before), surface.centre_of(body))) {
      flags |= side::bottom;
    }
    if (!flags) return false;
    hit = snap_out(body, terrain, surface, axis, flags);
    if (hit) return true;
    body.position = before.position;
    hit = ahead;
    return true;
  });
  if (ahead != side::bottom || !hit || platforms != Platforms::hold) return hit;
  // A mover's platform may be just above the floor that snapped first, as when a lift leaves its pit.
  for (const Mover& mover : terrain.movers) {
    if (meets_platform(*mover.layer, mover.centre_of(before), mover.centre_of(body)))
      snap_out(body, terrain, mover, axis, side::bottom);
  }
  return hit;
}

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

bool free_body(Body& body, const Terrain& terrain, const std::array<Cell, 4>& ways) {
  constexpr int furthest_eighths = max_escape.units * 8 / Fixed::units_per_cell;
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
