#pragma once

#include <cstdint>

#include "shared/sim/event.hpp"
#include "shared/sim/player.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

// Bit flags for how a player is drawn.
using PoseFlags = std::uint32_t;

namespace pose_flag {
inline constexpr PoseFlags faces_left = 1;
inline constexpr PoseFlags grounded = 2;
inline constexpr PoseFlags sliding = 4;  // down a wall
inline constexpr PoseFlags dashing = 8;
inline constexpr PoseFlags shielded = 16;  // protected after a respawn or a spill
inline constexpr PoseFlags pinned = 32;
inline constexpr PoseFlags dead = 64;  // about to respawn: not drawn
inline constexpr PoseFlags ghost = 128;
inline constexpr PoseFlags finished = 256;
inline constexpr PoseFlags dash_spent = 512;
// Flips at each bounce off a head, so that a lost snapshot hides none. 0.1.0 drops it and all higher bits.
inline constexpr PoseFlags bounce_parity = 1024;
// Two numbers follow, which rules 1 leaves 0. They let another screen draw a rider on the mover as it sees
// it.
inline constexpr int lantern_lag_shift = 11;
inline constexpr PoseFlags lantern_lag = 63U << lantern_lag_shift;  // set while riding a friend's lantern
inline constexpr int ride_shift = 17;                               // the MoverId last stood on
}  // namespace pose_flag

// A flip of `bounce_parity` costs 20 bits, and a crowd bounces all the time. With more players than this it
// is not sent, and clients tell a bounce by the poses.
inline constexpr std::size_t max_players_with_bounce_flags = 32;

PoseFlags pose_flags_of(const Player& player);

// A player as others and replays see them.
struct Pose {
  static constexpr int steps_per_cell = 32;

  PlayerId id = 0;
  Tick tick = 0;  // when it was taken: a far player's may be older than the snapshot that holds it
  Cell position;  // in steps
  Cell pin;       // in steps; zero unless pinned
  PoseFlags flags = 0;

  bool operator==(const Pose&) const = default;
};

Pose pose_of(PlayerId id, const Player& player, Tick tick);

// Returns the flags that say what a player rides. `round_tick` is the world's.
PoseFlags ride_flags_of(const PlayerSlot& slot, const Level& level, Tick round_tick);

constexpr Vec2 steps_to_cells(Cell steps) {
  return Vec2{1.0 * steps.x, 1.0 * steps.y} / Pose::steps_per_cell;
}

}  // namespace sidelong
