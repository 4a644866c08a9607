#include "shared/protocol/pose.hpp"

namespace sidelong {
namespace {

Cell nearest_steps(Vec position) {
  constexpr Fixed half_step = half_cell / Pose::steps_per_cell;
  constexpr int shift = 11;
  static_assert(Fixed::units_per_cell >> shift == Pose::steps_per_cell);
  return {(position.x + half_step).units >> shift, (position.y + half_step).units >> shift};
}

}  // namespace

Look look_of(const Player& player) {
  const bool grounded = (player.hit & side::bottom) != 0;
  const bool slides = !grounded && (player.hit & sides_across(Axis::x)) && player.body.velocity.y < Fixed{};
  const auto bit = [](bool holds, Look flag) { return holds ? flag : Look{0}; };
  return bit(player.faces_left, look::faces_left) | bit(grounded, look::grounded) |
         bit(slides, look::sliding) | bit(player.is_dashing(), look::dashing) |
         bit(player.timers.protection > 0, look::shielded) | bit(player.body.pinned, look::pinned) |
         bit(player.status == Status::dead, look::dead) | bit(player.status == Status::ghost, look::ghost) |
         bit(player.status == Status::finished, look::finished) | bit(!player.has_dash, look::dash_spent);
}

Pose pose_of(PlayerId id, const Player& player, Tick tick) {
  return {id, tick, nearest_steps(player.body.position), nearest_steps(player.body.pin), look_of(player)};
}

}  // namespace sidelong
