#pragma once

#include "shared/level/level.hpp"
#include "shared/level/parallax.hpp"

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

// One unit of the world in a layer's coordinates, rounded up: ⌈m⌉ units.
constexpr FixedVec slack_of(FixedVec scale) { return {Fixed{scale.x.ceil()}, Fixed{scale.y.ceil()}}; }

}  // namespace sidelong
