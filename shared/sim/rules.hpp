#pragma once

#include "shared/level/level.hpp"
#include "shared/level/limits.hpp"
#include "shared/math/tick.hpp"

namespace sidelong {

// Speeds are kept in cells a tick, on a grid of 1/1024 so that snapshots need few bits for them.
inline constexpr int speed_grain = Fixed::units_per_cell / 1024;

consteval Fixed per_second(double cells_per_second) {
  return {(Fixed::nearest(cells_per_second / ticks_per_second).units + speed_grain / 2) / speed_grain *
          speed_grain};
}

consteval Fixed per_second_squared(double cells_per_second_squared) {
  return per_second(cells_per_second_squared / ticks_per_second);
}

// These are the same under all rules, because the protocol depends on them.
inline constexpr Fixed top_speed = per_second(120);  // on either axis
inline constexpr Tick dash_rest_ticks = 26;          // the end of Timers::dash, when the dash itself is over
// How far back a landing on another player is judged: a 150 ms round trip with its jitter buffers fits.
inline constexpr Tick max_lag_ticks = 20;

// How far behind a screen's copy of a lantern may be.
inline constexpr Tick max_lantern_lag_ticks = 60;
// A switch acts this much later, so that every client hears of a door's move before it starts.
inline constexpr Tick switch_delay_ticks = 30;

// How the game feels. A level names the version that it is played by. Released clients predict with a
// version's numbers and records were set by them, so they never change: see docs/compatibility.md.
struct Rules {
  Fixed run_speed = per_second(11.25);
  Fixed ground_acceleration = per_second_squared(112.5);
  Fixed air_acceleration = per_second_squared(77);
  Fixed overspeed_drag = per_second_squared(35);

  Fixed gravity = per_second_squared(112.5);
  Fixed apex_gravity = per_second_squared(56.25);
  Fixed apex_speed = per_second(5);  // slower than this, a held jump floats
  Fixed fall_speed = per_second(20);

  Fixed jump_speed = per_second(13.125);
  Tick jump_hold_ticks = 12;
  Tick coyote_ticks = 6;
  Tick jump_buffer_ticks = 5;

  Fixed wall_slide_speed = per_second(4.5);
  Fixed wall_jump_speed = per_second(13);
  Tick wall_push_ticks = 10;  // steering is ignored this long after a wall jump
  Tick wall_grace_ticks = 5;  // coyote time for walls

  Fixed dash_speed = per_second(25);
  Fixed dash_jump_speed = per_second(17);  // carried into a jump out of a dash
  Tick dash_ticks = 10;

  Fixed spring_speed = per_second(25);
  Tick spring_ticks = 11;
  Fixed bounce_speed = per_second(15);  // off a head or an enemy

  Tick respawn_ticks = ticks_per_second / 2;
  Tick protection_ticks = 2 * ticks_per_second;
  Fixed ghost_speed = per_second(12);
  Fixed ghost_acceleration = per_second_squared(49);
  Tick ghost_ticks = 3 * ticks_per_second;  // before a friend can revive it

  Tick bridge_shake_ticks = 24;
  Tick bridge_gone_ticks = 3 * ticks_per_second;

  Fixed lantern_speed = per_second(30);
  FixedVec max_lift_boost{per_second(30), per_second(16)};  // what a jump takes from a mover

  // After a wall jump, the same wall gives no jump from higher up.
  bool limits_wall_jumps = false;
};

inline constexpr Rules rules_1;
inline constexpr Rules rules_2{.limits_wall_jumps = true};

inline const Rules& rules_of(const Level& level) {
  static constexpr auto versions = std::to_array({&rules_1, &rules_2});
  static_assert(versions.size() == newest_rules);
  return *versions[level.rules - 1];
}

}  // namespace sidelong
