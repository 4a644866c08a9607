#pragma once

#include "shared/sim/step_player.hpp"

namespace sidelong {

// Turns keys into velocity: running, jumping, walls, the dash and gravity.
void steer(Player& player, Keys keys, Sides last_hit, const Terrain& terrain, const StepContext& context);

// Bounces the player off a head or an enemy, higher if jump is held.
void bounce(Player& player, const Rules& rules);

void launch_from_spring(Player& player, const Rules& rules);

}  // namespace sidelong
