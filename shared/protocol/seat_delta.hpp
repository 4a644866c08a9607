#pragma once

#include <algorithm>

#include "shared/level/limits.hpp"
#include "shared/protocol/delta.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/sim/player.hpp"

// Delta-codes a client's own player exactly, as a change from `age` ticks before.
namespace sidelong {

// Most speeds and moves are multiples of this many units, which saves their low bits.
inline constexpr int seat_grain = 64;

void code_length(auto& stream, Fixed& value, Fixed expected, Fixed low, Fixed high) {
  if (code_differs(stream, value, expected)) {
    const int grain = stream.flag((value - expected).units % seat_grain == 0) ? seat_grain : 1;
    std::int32_t grains = (value - expected).units / grain;
    code_difference(stream, grains, 0, 6);
    const std::int64_t units = expected.units + std::int64_t{grains} * grain;
    value = {static_cast<std::int32_t>(std::clamp<std::int64_t>(units, INT32_MIN, INT32_MAX))};
  }
  if (value < low || value > high) throw Malformed("a player is too far out or too fast");
}

void code_body(auto& stream, Body& body, const Body& before, Tick age) {
  constexpr Fixed low = limits::min_body_position;
  constexpr Fixed high = limits::max_body_position;
  for (const Axis axis : {Axis::x, Axis::y}) {
    code_length(stream, body.velocity[axis], before.velocity[axis], -top_speed, top_speed);
    // This prediction is exact under a steady acceleration.
    const Fixed travel = (before.velocity[axis] * (age - 1) + body.velocity[axis] * (age + 1)) / 2;
    code_length(stream, body.position[axis], before.position[axis] + travel / seat_grain * seat_grain, low,
                high);
  }
  body.pinned = stream.flag(body.pinned);
  if (!body.pinned) return;
  for (const Axis axis : {Axis::x, Axis::y}) code_length(stream, body.pin[axis], before.pin[axis], low, high);
}

// A timer has mostly counted down, or else been kept topped up.
void code_timer(auto& stream, std::uint8_t& ticks, std::uint8_t before, Tick age) {
  const auto counted_down = static_cast<std::uint8_t>(std::max(before - age, 0));
  if (!code_differs(stream, ticks, counted_down) || !code_differs(stream, ticks, before)) return;
  std::uint32_t code = ticks;
  stream.number(code, 3);
  ticks = static_cast<std::uint8_t>(code);
}

void code_score(auto& stream, Score& score, const Score& before) {
  if (!code_differs(stream, score, before)) return;
  for (const auto count : {&Score::coins, &Score::deaths, &Score::lives}) {
    code_difference(stream, score.*count, before.*count, 0);
    if (score.*count < 0 || score.*count > limits::last_tick) throw Malformed("a score is out of range");
  }
  stream.number(score.checkpoint, 3);
  code_difference(stream, score.finish_tick, before.finish_tick, 0);
}

void code_player(auto& stream, Player& player, const Player& before, Tick age) {
  code_body(stream, player.body, before.body, age);
  for_each_timer([&](std::uint8_t& ticks, std::uint8_t old) { code_timer(stream, ticks, old, age); },
                 player.timers, before.timers);
  code_score(stream, player.score, before.score);
  code_bits_if_changed(stream, player.status, before.status, 2);
  code_bits_if_changed(stream, player.held, before.held, 7);
  code_bits_if_changed(stream, player.hit, before.hit, 4);
  code_bits_if_changed(stream, player.wall, before.wall, 2);
  player.faces_left = stream.flag(player.faces_left);
  player.has_dash = stream.flag(player.has_dash);
}

void code_wall_jump(auto& stream, WallJump& jump, const WallJump& before, FixedVec near) {
  if (!code_differs(stream, jump, before)) return;
  code_bits(stream, jump.side, 2);
  if (!jump.side) return;
  for (const Axis axis : {Axis::x, Axis::y}) {
    code_length(stream, jump.position[axis], near[axis], limits::min_body_position,
                limits::max_body_position);
  }
}

void code_ride(auto& stream, Ride& ride, const Ride& before) {
  if (!code_differs(stream, ride, before)) return;
  code_bits_if_changed(stream, ride.mover, before.mover, 13);
  ride.is_lantern = stream.flag(ride.is_lantern);
  Pair<std::int16_t> expected = before.carries.front();
  for (Pair<std::int16_t>& carry : ride.carries) {
    if (!code_differs(stream, carry, expected)) continue;
    for (const Axis axis : {Axis::x, Axis::y}) {
      std::int32_t grains = carry[axis];
      code_difference(stream, grains, expected[axis], 2);
      carry[axis] = static_cast<std::int16_t>(grains);
    }
    expected = carry;
  }
}

// The state that rules 1 never sets travels apart, in the snapshot's extension.
void code_player_extension(auto& stream, Player& player, const Player& before) {
  code_wall_jump(stream, player.wall_jump, before.wall_jump, player.body.position);
  code_ride(stream, player.ride, before.ride);
  if (Grip& grip = player.grip; code_differs(stream, grip, before.grip)) {
    for (LanternBits* bits : {&grip.bears, &grip.ghosts, &grip.just_left})
      code_bits(stream, *bits, limits::lanterns);
    grip.pinned_standing = stream.flag(grip.pinned_standing);
  }
  if (code_differs(stream, player.flag, before.flag)) stream.number(player.flag, 3);
  player.keeps_pin = stream.flag(player.keeps_pin);
}

}  // namespace sidelong
