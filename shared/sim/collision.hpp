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

// Moves a clear body by its velocity and leaves it clear. Returns the sides that it hit.
Sides move_body(Body& body, const Terrain& terrain, Platforms platforms, Path& path);

// Moves a body that a solid has appeared around to a clear place nearby. Returns false if there is none.
bool free_body(Body& body, const Terrain& terrain);

}  // namespace sidelong
