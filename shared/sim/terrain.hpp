#pragma once

#include "shared/sim/body.hpp"
#include "shared/sim/hot_spots.hpp"
#include "shared/sim/level_state.hpp"

namespace sidelong {

// What a body rests against, probed one unit beyond its hot spots.
struct Contacts {
  Sides solid = 0;  // left, right and bottom
  bool on_platform = false;
};

// The collision data at one tick: the level's, less the bridges that have crumbled.
struct Terrain {
  const Level& level;
  const LevelState& level_state;
  Tick tick = 0;

  bool is_solid(const Layer& layer, Cell cell) const {
    if (!layer.collision.at(cell)) return false;
    return layer.map.at(cell) != Tile::bridge || !level_state.is_gone(bridge_at(level, layer, cell), tick);
  }

  // Returns the sides of the body that have a hot spot in one of the layer's solids.
  Sides flags(const Layer& layer, const Body& body) const;

  // Whether the body is between the level's left and right edges, with no hot spot in a solid of any layer.
  bool is_clear(const Body& body) const;

  Contacts contacts(const Body& body) const;
};

// Whether the body's feet pass the top of a one-way platform while its centre sinks from `from` to `to`,
// both in the coordinates of the layer's map.
bool meets_platform(const Layer& layer, FixedVec from, FixedVec to);

// Returns the nearest x at which a body is between the level's edges.
Fixed within_edges(const Level& level, Fixed x);

}  // namespace sidelong
