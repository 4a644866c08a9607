#pragma once

#include "shared/sim/step_player.hpp"

namespace sidelong {

// A player at the start of a round. `entry` counts those who started before, to spread them over spawns.
Player starting_player(const Level& level, const Mode& mode, std::size_t entry);

void die(Player& player, const StepContext& context);

// Back at the checkpoint, protected.
void respawn(Player& player, const StepContext& context);

// Alive and at rest at `position`, protected, with the score kept.
void bring_back(Player& player, FixedVec position, const Rules& rules);

// Jump flies up, Down flies down, and nothing is solid.
void fly_ghost(Player& player, Keys keys, const Level& level);

}  // namespace sidelong
