#pragma once

#include "shared/bot/team_round.hpp"

// A real round for one player, from the first spawn with no countdown.
namespace sidelong {

// Plays until the run or the round ends, and shows the world to `watch` after each tick.
World play_alone(const Level& level, ModeId mode, std::span<const Keys> run, const WorldWatcher& watch = {});

struct Verdict {
  bool finishes = false;
  Tick ticks = 0;  // until the round or the run ended
  Player player;   // the first
  std::vector<Player> players;
  std::vector<ThingId> coins_missed;
};

Verdict judge_runs(const Level& level, ModeId mode, const Runs& runs);
Verdict judge_run(const Level& level, ModeId mode, std::span<const Keys> run);

}  // namespace sidelong
