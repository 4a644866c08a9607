#pragma once

#include "shared/sim/world.hpp"

namespace sidelong {

// A lone player on a journey has two bodies, and swaps between them. The other is a slot called spare_id,
// which presses no keys.

bool can_swap(const World& world, const PlayerSlot& slot);
// Swaps the lone player into the spare body, which first appears at the checkpoint.
void swap_bodies(World& world, const Level& level, Events& events);
// Puts a player who is about to enter the world into the spare body, whose slot it removes.
void take_over_spare(World& world, PlayerSlot& joiner);

}  // namespace sidelong
