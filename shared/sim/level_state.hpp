#pragma once

#include <vector>

#include "shared/level/level.hpp"
#include "shared/sim/event.hpp"

namespace sidelong {

// Records when a coin, an enemy or a bridge cell is gone. It holds its own ticks, so nothing counts down and
// it means the same whenever it arrives.
struct Mark {
  ThingId thing = 0;
  PlayerId by = no_player;
  Tick made = 0;
  Tick gone_from = 0;  // a bridge shakes until then
  Tick gone_until = never;

  bool operator==(const Mark&) const = default;
};

// The level as play has changed it. Players share one, except in a race.
struct LevelState {
  std::vector<Mark> marks;  // the latest for each marked thing, by id

  const Mark* find(ThingId thing) const;
  bool is_gone(ThingId thing, Tick tick) const;
  void set(const Mark& mark);

  bool operator==(const LevelState&) const = default;
};

int coins_left(const Level& level, const LevelState& level_state, Tick tick);

}  // namespace sidelong
