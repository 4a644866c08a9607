#pragma once

#include "shared/sim/rules.hpp"

namespace sidelong::tuning {

inline constexpr auto run_speed = rules_1.run_speed;
inline constexpr auto ground_acceleration = rules_1.ground_acceleration;
inline constexpr auto air_acceleration = rules_1.air_acceleration;
inline constexpr auto overspeed_drag = rules_1.overspeed_drag;
inline constexpr auto gravity = rules_1.gravity;
inline constexpr auto apex_gravity = rules_1.apex_gravity;
inline constexpr auto apex_speed = rules_1.apex_speed;
inline constexpr auto fall_speed = rules_1.fall_speed;
inline constexpr auto jump_speed = rules_1.jump_speed;
inline constexpr auto jump_hold_ticks = rules_1.jump_hold_ticks;
inline constexpr auto coyote_ticks = rules_1.coyote_ticks;
inline constexpr auto jump_buffer_ticks = rules_1.jump_buffer_ticks;
inline constexpr auto wall_slide_speed = rules_1.wall_slide_speed;
inline constexpr auto wall_jump_speed = rules_1.wall_jump_speed;
inline constexpr auto wall_push_ticks = rules_1.wall_push_ticks;
inline constexpr auto wall_grace_ticks = rules_1.wall_grace_ticks;
inline constexpr auto dash_speed = rules_1.dash_speed;
inline constexpr auto dash_jump_speed = rules_1.dash_jump_speed;
inline constexpr auto dash_ticks = rules_1.dash_ticks;
inline constexpr auto spring_speed = rules_1.spring_speed;
inline constexpr auto spring_ticks = rules_1.spring_ticks;
inline constexpr auto bounce_speed = rules_1.bounce_speed;
inline constexpr auto respawn_ticks = rules_1.respawn_ticks;
inline constexpr auto protection_ticks = rules_1.protection_ticks;
inline constexpr auto ghost_speed = rules_1.ghost_speed;
inline constexpr auto ghost_acceleration = rules_1.ghost_acceleration;
inline constexpr auto ghost_ticks = rules_1.ghost_ticks;
inline constexpr auto bridge_shake_ticks = rules_1.bridge_shake_ticks;
inline constexpr auto bridge_gone_ticks = rules_1.bridge_gone_ticks;
using sidelong::top_speed, sidelong::max_lag_ticks, sidelong::dash_rest_ticks;

}  // namespace sidelong::tuning
