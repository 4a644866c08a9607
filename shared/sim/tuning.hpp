#pragma once

#include "shared/math/fixed.hpp"
#include "shared/math/tick.hpp"

// How the game feels. Clients predict with these numbers and records were set by them, so other numbers need
// a new level format: see docs/compatibility.md.
namespace sidelong::tuning {

// Speeds are kept in cells a tick, on a grid of 1/1024 so that snapshots need few bits for them.
inline constexpr int speed_grain = Fixed::units_per_cell / 1024;

consteval Fixed speed(double cells_per_second) {
  return {(Fixed::nearest(cells_per_second / ticks_per_second).units + speed_grain / 2) / speed_grain *
          speed_grain};
}

consteval Fixed acceleration(double cells_per_second_squared) {
  return speed(cells_per_second_squared / ticks_per_second);
}

inline constexpr Fixed top_speed = speed(120);  // nothing moves faster, on either axis

inline constexpr Fixed run_speed = speed(11.25);
inline constexpr Fixed ground_acceleration = acceleration(112.5);
inline constexpr Fixed air_acceleration = acceleration(77);
inline constexpr Fixed overspeed_drag = acceleration(35);

inline constexpr Fixed gravity = acceleration(112.5);
inline constexpr Fixed apex_gravity = acceleration(56.25);
inline constexpr Fixed apex_speed = speed(5);  // slower than this, a held jump floats
inline constexpr Fixed fall_speed = speed(20);

inline constexpr Fixed jump_speed = speed(13.125);
inline constexpr Tick jump_hold_ticks = 12;
inline constexpr Tick coyote_ticks = 6;
inline constexpr Tick jump_buffer_ticks = 5;

inline constexpr Fixed wall_slide_speed = speed(4.5);
inline constexpr Fixed wall_jump_speed = speed(13);
inline constexpr Tick wall_push_ticks = 10;  // steering is ignored this long after a wall jump
inline constexpr Tick wall_grace_ticks = 5;  // coyote time for walls

inline constexpr Fixed dash_speed = speed(25);
inline constexpr Fixed dash_jump_speed = speed(17);  // carried into a jump out of a dash
inline constexpr Tick dash_ticks = 10;
inline constexpr Tick dash_rest_ticks = 26;

inline constexpr Fixed spring_speed = speed(25);
inline constexpr Tick spring_ticks = 11;
inline constexpr Fixed bounce_speed = speed(15);  // off a head or an enemy

inline constexpr Tick respawn_ticks = ticks_per_second / 2;
inline constexpr Tick protection_ticks = 2 * ticks_per_second;
inline constexpr Fixed ghost_speed = speed(12);
inline constexpr Fixed ghost_acceleration = acceleration(49);
inline constexpr Tick ghost_ticks = 3 * ticks_per_second;  // before a friend can revive it

inline constexpr Tick bridge_shake_ticks = 24;
inline constexpr Tick bridge_gone_ticks = 3 * ticks_per_second;

// How far back a landing on a rival is judged: a 150 ms round trip with its jitter buffers fits.
inline constexpr Tick max_lag_ticks = 20;

}  // namespace sidelong::tuning
