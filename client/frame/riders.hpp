#pragma once

#include <span>

#include "client/frame/frame.hpp"
#include "shared/protocol/lantern_state.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {

// Where a screen draws movers, and other screens' players who ride them.

// The lanterns' paths as the server had them, up to the round's tick `newest`.
struct LanternPaths {
  std::vector<Lantern> lanterns;
  Tick newest = -limits::last_tick;

  void add(std::span<const LanternState> states, Tick tick);
  Vec2 position(std::size_t lantern, double tick) const;
  std::vector<FrameLantern> at(double tick) const;
};

// Returns how far a lantern at `position` has moved a layer.
Vec2 smooth_lantern_offset(const Level& level, const LanternLink& link, Vec2 position);

// Returns how far a moving platform or a door is from where it was drawn, at a fractional tick.
Vec2 smooth_mover_offset(const Level& level, const LevelState& level_state, ThingId id, double tick);

// Moves a remote player by the difference between where the frame has their mover and where they had it, so
// that they stand on it. Also sets their `ghosts`. `tick` is the time of the player's pose, and `start` the
// tick of `poses` at which the round began.
void place_rider(const Frame& frame, const LanternPaths& paths, std::span<const Pose> poses, double tick,
                 Tick start, FramePlayer& player);

}  // namespace sidelong
