#pragma once

#include "shared/sim/turn.hpp"

namespace sidelong {

// Turns keys into velocity: running, jumping, walls, the dash and gravity.
void steer(Player& player, Keys keys, Sides last_hit, const Turn& turn);

// Off a head or an enemy; higher if jump is held.
void bounce(Player& player);

void launch_from_spring(Player& player);

}  // namespace sidelong
