#include "shared/protocol/pose.hpp"

namespace sidelong {
namespace {

Cell nearest_steps(FixedVec position) {
  constexpr Fixed half_step = half_cell / Pose::steps_per_cell;
  constexpr int shift = 11;
  static_assert(Fixed::units_per_cell >> shift == Pose::steps_per_cell);
  return {(position.x + half_step).units >> shift, (position.y + half_step).units >> shift};
}

}  // namespace

PoseFlags pose_flags_of(const Player& player) {
  const bool grounded = (player.hit & side::bottom) != 0;
  const bool slides = !grounded && (player.hit & sides_across(Axis::x)) && player.body.velocity.y < Fixed{};
  const auto bit = [](bool holds, PoseFlags flag) { return holds ? flag : PoseFlags{0}; };
  return bit(player.faces_left, pose_flag::faces_left) | bit(grounded, pose_flag::grounded) |
         bit(slides, pose_flag::sliding) | bit(player.is_dashing(), pose_flag::dashing) |
         bit(player.timers.protection > 0, pose_flag::shielded) | bit(player.body.pinned, pose_flag::pinned) |
         bit(player.status == Status::dead, pose_flag::dead) |
         bit(player.status == Status::ghost, pose_flag::ghost) |
         bit(player.status == Status::finished, pose_flag::finished) |
         bit(!player.has_dash, pose_flag::dash_spent);
}

Pose pose_of(PlayerId id, const Player& player, Tick tick) {
  return {id, tick, nearest_steps(player.body.position), nearest_steps(player.body.pin),
          pose_flags_of(player)};
}

PoseFlags ride_flags_of(const PlayerSlot& slot, const Level& level, Tick round_tick) {
  const MoverId mover = slot.player.ride.mover;
  PoseFlags lag = 0;
  if (rides_a_lantern(slot.player))
    lag = std::max(round_tick - slot.lanterns[level.layers[mover].link->lantern].seen, 1);
  return PoseFlags{mover} << pose_flag::ride_shift | lag << pose_flag::lantern_lag_shift;
}

}  // namespace sidelong
