#pragma once

#include "shared/sim/step_player.hpp"

namespace sidelong {

// Returns where a player appears at a spawn or checkpoint.
FixedVec checkpoint_position(const Level& level, ThingId checkpoint);
// Returns a player at the start of a round. `entry` counts earlier players, to spread them over the spawns.
Player starting_player(const Level& level, const Mode& mode, std::size_t entry);

void die(Player& player, const StepContext& context);

// Returns the player to the checkpoint, protected.
void respawn(Player& player, const StepContext& context);

// Makes the player alive, protected and at rest at `position`, and keeps the score.
void bring_back(Player& player, FixedVec position, const Rules& rules);

// Moves a ghost: Jump flies up, Down flies down, and nothing is solid.
void fly_ghost(Player& player, Keys keys, const Level& level);

}  // namespace sidelong
