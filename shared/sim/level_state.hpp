#pragma once

#include <vector>

#include "shared/level/level.hpp"
#include "shared/sim/event.hpp"
#include "shared/sim/rules.hpp"

namespace sidelong {

// Records when a coin, an enemy or a bridge cell is gone, or a lever is pulled. It holds its own ticks, so
// nothing counts down and it means the same whenever it arrives.
struct Mark {
  ThingId thing = 0;
  PlayerId by = no_player;
  Tick made = 0;
  Tick gone_from = 0;  // a bridge shakes until then
  Tick gone_until = never;

  bool operator==(const Mark&) const = default;
};

// Says that a door starts to open or to close. Like a Mark, it means the same whenever it arrives.
struct DoorChange {
  ThingId door = 0;
  PlayerId owner = 0;  // whose door it is, where each player has their own
  Tick at = 0;         // the door's last tick before it turns
  Tick progress = 0;   // how many ticks along its path the door is then
  bool opens = false;

  // Returns the tick at which its switch was turned.
  Tick made() const { return at + 1 - switch_delay_ticks; }
  bool operator==(const DoorChange&) const = default;
};

// The level as play has changed it. Players share one, except in a race.
struct LevelState {
  std::vector<Mark> marks;        // the latest for each marked thing, by id
  std::vector<DoorChange> doors;  // the latest few for each door that has moved, by door and then by tick

  const Mark* find(ThingId thing) const;
  bool is_gone(ThingId thing, Tick tick) const;
  void set(const Mark& mark);
  // Returns the door's last change at or before `tick`, or null.
  const DoorChange* find_door(ThingId door, Tick tick = never) const;
  // Returns whether the change was new.
  bool add_door(const DoorChange& change);

  bool operator==(const LevelState&) const = default;
};

int coins_left(const Level& level, const LevelState& level_state, Tick tick);

}  // namespace sidelong
