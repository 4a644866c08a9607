#pragma once

#include <algorithm>

#include "shared/level/level.hpp"
#include "shared/level/parallax.hpp"
#include "shared/sim/hot_spots.hpp"
#include "shared/sim/rules.hpp"

namespace sidelong {

// A 1 × 1 body and its rule camera, which places the depth layers for it.
struct Body {
  FixedVec position;  // the centre
  FixedVec velocity;  // cells a tick
  bool pinned = false;
  FixedVec pin;  // where the rule camera stands while pinned, otherwise zero

  FixedVec rule_camera() const { return pinned ? pin : position; }
  FixedVec centre_in(const Layer& layer) const { return to_layer(position, layer.scale, rule_camera()); }

  bool operator==(const Body&) const = default;
};

// Returns one unit of the world in a layer's coordinates, rounded up: ⌈m⌉ units.
constexpr FixedVec slack_of(FixedVec scale) { return {Fixed{scale.x.ceil()}, Fixed{scale.y.ceil()}}; }

inline Body placed_at(Body body, FixedVec position) {
  body.position = position;
  return body;
}

// Returns the body's box in the layer's coordinates. Its + edges fall short as the hot spots do, so a body
// that was snapped into a gap touches neither side of it.
inline Box box_in(const Layer& layer, const Body& body) {
  Box box = Box::around(body.centre_in(layer), body_size);
  box.high -= slack_of(layer.scale) - ground_slack;
  return box;
}

// Every step leaves a body within the limits, and a snapshot can hold any body that is.
inline bool is_within_limits(const Body& body) {
  const auto fits = [](FixedVec v, Fixed low, Fixed high) {
    return std::min(v.x, v.y) >= low && std::max(v.x, v.y) <= high;
  };
  return fits(body.position, limits::min_body_position, limits::max_body_position) &&
         fits(body.pin, limits::min_body_position, limits::max_body_position) &&
         fits(body.velocity, -top_speed, top_speed);
}

}  // namespace sidelong
