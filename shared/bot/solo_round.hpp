#pragma once

#include <functional>
#include <span>
#include <vector>

#include "shared/sim/world.hpp"

// A real round for one player, from the first spawn with no countdown.
namespace sidelong {

// Plays until the run or the round ends, and shows the world to `watch` after each tick.
World play_alone(const Level& level, ModeId mode, std::span<const Keys> run,
                 const std::function<void(const World&)>& watch = {});

struct Verdict {
  bool finishes = false;
  Tick ticks = 0;  // until the round or the run ended
  Player player;
  std::vector<ThingId> coins_missed;
};

Verdict judge_run(const Level& level, ModeId mode, std::span<const Keys> run);

}  // namespace sidelong
