#pragma once

#include <functional>
#include <span>
#include <vector>

#include "shared/sim/world.hpp"

// A real round with no countdown, for players on one screen who each follow a list of keys.
namespace sidelong {

// For each player, the keys held during each tick.
using Runs = std::vector<std::vector<Keys>>;
using WorldWatcher = std::function<void(const World&)>;

// Returns the world before the first tick. The players' ids count from 0.
World start_together(const Level& level, ModeId mode, std::size_t players);

// Plays until the longest run or the round ends, and shows the world to `watch` after each tick. A player
// whose run has ended holds no keys.
World play_together(const Level& level, ModeId mode, const Runs& runs, const WorldWatcher& watch = {});

// Whether the round has ended in a way that proves the level.
bool is_proven(const World& world);

}  // namespace sidelong
