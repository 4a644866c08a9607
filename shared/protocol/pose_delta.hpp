#pragma once

#include <algorithm>
#include <cstdlib>

#include "shared/protocol/delta.hpp"
#include "shared/protocol/snapshot.hpp"

// Another player's pose, as a change from where their last one was heading. The numbers here belong to the
// format and stay when the game is tuned: a poor guess costs bits, never accuracy.
namespace sidelong {

inline constexpr int drift_per_step = 16;
inline constexpr Tick max_guess = 16;
inline constexpr int farthest_step = 8192 * Pose::steps_per_cell;
static_assert(limits::max_body_position.ceil() * Pose::steps_per_cell <= farthest_step);

// Returns the drift gained each tick by a body that is not at the speed of a held jump or of a long fall.
constexpr int guessed_gravity(const PoseTrack& track) {
  const bool falls_freely =
      !(track.pose.flags & pose_flag::grounded) && track.drift.y > -164 && track.drift.y < 104;
  return falls_freely ? -13 : 0;
}

constexpr int drift_to_steps(int drift) { return (drift + drift_per_step / 2) >> 4; }

inline Cell guess_position(const PoseTrack& track, Tick age) {
  const Tick ticks = std::min(age, max_guess);
  // The drift is an average over a gap like this one, so it is half a gap out of date.
  const int fall = guessed_gravity(track) * ticks * ticks;
  const int rise = track.pose.flags & pose_flag::grounded ? 0 : track.drift.y * ticks + fall;
  return track.pose.position + Cell{drift_to_steps(track.drift.x * ticks), drift_to_steps(rise)};
}

void code_pose_flags(auto& stream, PoseFlags& now, PoseFlags before) {
  if (!code_differs(stream, now, before)) return;
  std::uint32_t flipped = (now ^ before) - 1U;  // turning and landing are the low bits
  stream.number(flipped, 1);
  now = before ^ (flipped + 1);
}

// Codes the error of a guess, which is mostly right to a step, and otherwise far off.
void code_miss(auto& stream, int& value, int guess, int order) {
  if (code_differs(stream, value, guess)) {
    const int way = stream.flag(value < guess) ? -1 : 1;
    auto beyond = static_cast<std::uint32_t>(std::abs(value - guess) - 1);
    stream.number(beyond, order);
    value = guess + way * static_cast<int>(std::min<std::uint32_t>(beyond, 4 * farthest_step) + 1);
  }
  if (std::abs(value) > farthest_step) throw Malformed("a player is too far out");
}

// `before` is null for a player who is new to the reader.
void code_track(auto& stream, PoseTrack& track, const PoseTrack* before) {
  static constexpr PoseTrack nowhere{};
  Pose& pose = track.pose;
  const PoseTrack& old = before ? *before : nowhere;
  const Tick age = before ? std::max(pose.tick - old.pose.tick, 1) : 1;
  const int order =
      before ? std::min(static_cast<int>(std::bit_width(static_cast<unsigned>(age))) - 1, 4) : 10;
  const Cell guess = guess_position(old, age);

  code_pose_flags(stream, pose.flags, old.pose.flags);
  code_miss(stream, pose.position.x, guess.x, order);
  code_miss(stream, pose.position.y, guess.y, order);
  if (pose.flags & pose_flag::pinned) {
    const Cell near = old.pose.flags & pose_flag::pinned ? old.pose.pin : pose.position;
    code_miss(stream, pose.pin.x, near.x, order);
    code_miss(stream, pose.pin.y, near.y, order);
  }
  const Cell moved = pose.position - old.pose.position;
  const bool travelled =
      before && std::max(std::abs(moved.x), std::abs(moved.y)) / Pose::steps_per_cell < age;
  track.drift = travelled ? moved * drift_per_step / age : Cell{};
}

}  // namespace sidelong
