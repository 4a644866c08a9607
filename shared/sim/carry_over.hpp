#pragma once

#include "shared/sim/world.hpp"

namespace sidelong {

// For an author who is trying a level: a round that goes on after the file has been saved, and a player who
// is moved by hand.

// Skips a new world's countdown, and has its moving platforms and lanterns where the old one had them.
void carry_over_clock(const World& old, World& fresh, const Level& level);

// Gives a player who has just entered the new world their old place, pin, lantern and checkpoint.
void carry_over_player(const World& old, const Level& old_level, World& fresh, const Level& level,
                       PlayerSlot& slot);

// Puts the player at rest as near to `position` as the level's edges allow. Returns false if they have
// finished or are out of lives.
bool place_player(Player& player, const Level& level, FixedVec position);

}  // namespace sidelong
