#pragma once

#include <array>
#include <cassert>
#include <span>

#include "shared/sim/terrain.hpp"

namespace sidelong {

// Where a body went during one tick, a sub-step at a time, starting where it stood.
class Path {
 public:
  void add(FixedVec position) {
    assert(count_ < points_.size());
    points_[count_++] = position;
  }
  std::span<const FixedVec> points() const { return {points_.data(), count_}; }

 private:
  // Top speed on a layer of scale 4 takes 33 sub-steps an axis.
  std::array<FixedVec, 68> points_;
  std::size_t count_ = 0;
};

enum class Platforms { hold, ignored };

// Returns how many sub-steps a move needs. Each stays under a quarter cell, even after rounding in a layer's
// coordinates.
constexpr int sub_steps_for(Fixed distance) { return distance.units / (quarter_cell.units - 8) + 1; }

// Snaps a body whose `flags` sides are in the surface: along `axis`, then across it. Returns the sides
// snapped, or 0 and leaves the body alone if that would not leave it clear.
Sides snap_out(Body& body, const Terrain& terrain, const Surface& surface, Axis axis, Sides flags);
// Moves a body by less than a quarter cell, as far as the terrain allows. Returns the sides that it hit.
Sides sub_step(Body& body, const Terrain& terrain, Platforms platforms, Axis axis, Fixed distance);

// Moves a clear body by its velocity and leaves it clear. Returns the sides that it hit.
Sides move_body(Body& body, const Terrain& terrain, Platforms platforms, Path& path);

inline constexpr Fixed max_escape = 1.25_cells;
// Moves a body that is in a solid to the nearest clear place within max_escape, preferring the earlier of
// `ways`. Returns false if there is none.
bool free_body(Body& body, const Terrain& terrain, const std::array<Cell, 4>& ways);

}  // namespace sidelong
