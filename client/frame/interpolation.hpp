#pragma once

#include <span>

#include "client/frame/frame.hpp"

// Another player's poses over time, oldest first, as snapshots and replays give them.
namespace sidelong {

// Sets the position, velocity, rule camera and look at `tick`. Past the last pose the player glides on for
// a moment, which hides a lost snapshot. `poses` is not empty.
void place_at(std::span<const Pose> poses, double tick, FramePlayer& player);

// Appends the jumps, landings, dashes and pins that the poses show after `from`, up to and including `to`.
void add_moves(std::span<const Pose> poses, double from, double to, Events& events);

// With the name, colour, score and fates that the room has for the member.
FramePlayer frame_player_for(const MatchState& match, const Member& member);

}  // namespace sidelong
