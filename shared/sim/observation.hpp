#pragma once

#include <span>

#include "shared/sim/world.hpp"

namespace sidelong {

// What one seat knows when it must choose its keys for the next tick.
struct Observation {
  const LevelPtr& level;
  ModeId mode = ModeId::coop;
  Tick tick = 0;  // the last tick simulated
  PlayerId id = 0;
  const Player& player;
  const LevelState& level_state;
  std::span<const Head> others;  // the living, unprotected players; may include this one
  std::span<const SpilledCoin> spilled;
  std::span<const Lantern> lanterns;
  LanternCopies copies;
};

}  // namespace sidelong
