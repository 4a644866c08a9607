#pragma once

#include <functional>
#include <vector>

#include "shared/sim/player.hpp"

namespace sidelong {

struct Solution {
  bool finishes = false;
  std::vector<Keys> keys;          // from the first spawn, with no countdown: the best run, if none finishes
  std::vector<ThingId> unreached;  // coins that no run took
  std::vector<ThingId> left_over;  // coins that some run took, but not this one
  std::int64_t steps = 0;          // the work spent, in WorkBudget's unit
};

struct SolveProgress {
  std::size_t coins = 0;
  std::int64_t steps = 0;
  std::int64_t budget = 0;
};

struct SolveOptions {
  bool may_pin = true;
  bool tries_hard = true;                            // try the slow attempts once the quick ones fail
  std::function<void(const SolveProgress&)> report;  // called now and then
};

// Searches for one player's keys that finish a round: to a goal in a race, or else to every coin.
// The level must be playable in the mode.
Solution solve(const Level& level, ModeId mode, const SolveOptions& options = {});

}  // namespace sidelong
