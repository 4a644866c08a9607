#pragma once

#include <algorithm>
#include <span>

#include "shared/sim/body.hpp"
#include "shared/sim/hot_spots.hpp"
#include "shared/sim/level_state.hpp"

namespace sidelong {

// What a body rests against, probed one unit beyond its hot spots.
struct Contacts {
  Sides solid = 0;  // left, right and bottom
  bool on_platform = false;

  bool has_floor() const { return (solid & side::bottom) || on_platform; }
};

// A binary map where it stands now: one of the level's layers, or a mover.
struct Surface {
  const Layer* layer = nullptr;
  FixedVec offset;  // from where it was painted

  // Returns the body's centre in the coordinates of the map.
  FixedVec centre_of(const Body& body) const { return body.centre_in(*layer) - layer->origin - offset; }
};

// A surface whose offset changes from tick to tick: a moving platform, a door or a lantern's layer.
struct Mover : Surface {
  MoverId id = 0;
  FixedVec from;  // its offset after the last tick
  FixedVec to;    // and after this one
};

// The collision data at one tick: the level's still layers, less the bridges that have crumbled, and the
// movers near one body.
struct Terrain {
  const Level& level;
  const LevelState& level_state;
  Tick tick = 0;
  std::span<const Mover> movers;

  // Calls `test` with each surface, still ones first, until it returns true.
  bool any_surface(auto&& test) const {
    for (const Layer& layer : level.layers) {
      if (!layer.link && test(Surface{&layer})) return true;
    }
    return std::ranges::any_of(movers, test);
  }
  bool is_solid(const Layer& layer, Cell cell) const {
    if (!layer.collision.at(cell)) return false;
    return layer.map.at(cell) != Tile::bridge || !level_state.is_gone(bridge_at(level, layer, cell), tick);
  }

  // Returns the sides of the body that have a hot spot in one of the surface's solids.
  Sides flags(const Surface& surface, const Body& body) const;

  // Whether the body is between the level's left and right edges, with no hot spot in a solid of any surface.
  bool is_clear(const Body& body) const;

  Contacts contacts(const Surface& surface, const Body& body) const;
  Contacts contacts(const Body& body) const;
};

// Whether the body's feet pass the top of a one-way platform while its centre sinks from `from` to `to`,
// both in the coordinates of the layer's map.
bool meets_platform(const Layer& layer, FixedVec from, FixedVec to);

// Returns the nearest x at which a body is between the level's edges.
Fixed within_edges(const Level& level, Fixed x);

}  // namespace sidelong
