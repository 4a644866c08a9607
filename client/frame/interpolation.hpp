#pragma once

#include <span>

#include "client/frame/frame.hpp"

// Interpolates a remote player's poses, which snapshots and replays give oldest first.
namespace sidelong {

// Sets the position, velocity, rule camera and pose flags at `tick`. Past the last pose it extrapolates
// briefly, which hides a lost snapshot. `poses` is not empty.
void interpolate_pose(std::span<const Pose> poses, double tick, FramePlayer& player);

// Appends the jumps, landings, dashes and pins that the poses show after `from`, up to and including `to`.
void add_movement_events(std::span<const Pose> poses, double from, double to, Events& events);

// Returns a FramePlayer with the member's name, colour, score and level state from the match.
FramePlayer frame_player_for(const MatchState& match, const Member& member);

}  // namespace sidelong
