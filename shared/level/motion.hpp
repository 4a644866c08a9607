#pragma once

#include <vector>

#include "shared/math/box.hpp"
#include "shared/math/tick.hpp"

namespace sidelong {

// How an enemy, a saw or a platform moves: a timetable that repeats for ever. Its place follows from the tick
// alone, so it is never sent, is predicted exactly, and costs nothing while nobody is near.
struct Motion {
  struct Stop {
    Tick tick = 0;
    FixedVec offset;  // from where the thing was placed

    bool operator==(const Stop&) const = default;
  };

  // Empty for a thing that stays put. Otherwise the ticks rise from 0, and the last one is the period.
  std::vector<Stop> stops;

  bool operator==(const Motion&) const = default;
};

// A path that ends where it starts is a loop; any other is travelled there and back.
Motion travel_along(const std::vector<FixedVec>& offsets, Fixed cells_per_second);

// Returns 0 for a thing that stays put.
inline Tick period_of(const Motion& motion) { return motion.stops.empty() ? 0 : motion.stops.back().tick; }

FixedVec offset_at(const Motion& motion, Tick tick);

// Returns the offset at a fractional tick, for drawing.
Vec2 smooth_offset_at(const Motion& motion, double tick);

// Returns the furthest that the thing moves in one tick along either axis, rounded up.
Fixed max_step_of(const Motion& motion);
// Returns −1 or 1: the direction in which the thing last moved along x.
int facing_at(const Motion& motion, Tick tick);

// Returns the box around everywhere that `box` goes.
Box reach_of(const Motion& motion, const Box& box);

// The result is at least 1.
Tick ticks_to_cover(Fixed distance, Fixed cells_per_second);

}  // namespace sidelong
