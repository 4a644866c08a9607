#pragma once

#include <vector>

#include "server/host/host_config.hpp"

namespace sidelong {

// A run of rounds to a target tally.
struct Cup {
  std::vector<Stage> stages;  // played in turn, and then again
  int target = 0;
  std::size_t next = 0;

  // Returns the next stage that needs no rules above `max_rules`, if there is one, and moves past it.
  const Stage& take_next(int max_rules) {
    for (std::size_t skipped = 1;
         skipped < stages.size() && stages[next % stages.size()].level->rules > max_rules; ++skipped)
      ++next;
    return stages[next++ % stages.size()];
  }
};

}  // namespace sidelong
