#pragma once

#include "shared/import/tiled_geometry.hpp"
#include "shared/import/tiled_wiring.hpp"

namespace sidelong::tiled {

// How a layer moves: with the camera at some scale, or with a lantern. Tiled layers on one plane can share a
// touchable layer.
struct Plane {
  Vec2 scale{1, 1};
  std::optional<LanternLink> link;
  std::optional<FixedVec> pin_at;

  bool is_ground() const { return scale == Vec2{1, 1} && !link; }
  // Returns whether the layer has this plane's lantern and pin. The scale is left to the caller.
  bool is_tied_like(const Layer& layer) const;
  // Returns what takes a point from where it is painted to the layer's coordinates: −c·(1 − n).
  Vec2 shift() const { return times(to_vec2(pin_at.value_or(FixedVec{})), scale - Vec2{1, 1}); }
};

// Reads a layer's parallax, and under rules 2 its `plane_properties`. Throws Error.
Plane plane_of(const Map& map, const Area& ground, const MapLayer& layer, const ObjectLinks& links,
               Wiring& wiring);

// Returns whether a layer stays where it is painted, whatever cameras and lanterns do.
bool is_on_ground(const Map& map, const MapLayer& layer);

}  // namespace sidelong::tiled
