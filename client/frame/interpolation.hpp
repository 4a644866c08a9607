#pragma once

#include <span>

#include "client/frame/frame.hpp"

// Interpolates a remote player's poses, which snapshots and replays give oldest first.
namespace sidelong {

// Sets the position, velocity, rule camera and pose flags at `tick`. Past the last pose it extrapolates
// briefly, which hides a lost snapshot. `poses` is not empty.
void interpolate_pose(std::span<const Pose> poses, double tick, FramePlayer& player);

// Appends the jumps, landings, dashes and pins that the poses show after `from`, up to and including `to`.
// `players` is how many the match has.
void add_movement_events(std::span<const Pose> poses, double from, double to, std::size_t players,
                         Events& events);

// Returns the member whom the poses show at `tick`, or null if that player is not in the world. A journey's
// spare body counts as its lone player.
const Member* member_shown_by(const MatchState& match, std::span<const Pose> poses, double tick);

// Returns the player that the poses show at `tick`. `member` is from member_shown_by.
FramePlayer frame_player_from(const MatchState& match, const Member& member, std::span<const Pose> poses,
                              double tick);

// Returns a FramePlayer with the member's name, colour, score and level state from the match.
FramePlayer frame_player_for(const MatchState& match, const Member& member);

}  // namespace sidelong
