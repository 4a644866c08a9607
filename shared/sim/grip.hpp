#pragma once

#include "shared/sim/step_player.hpp"

namespace sidelong {

// The lanterns' rules that concern one player alone. lanterns.hpp has those between players.

// Decides whose layers touch the player in this tick. The bearer's own do not, so nobody can ferry
// themselves, except during a pin that began on something else. No layer becomes real around a body.
void update_ghosts(Player& player, const StepContext& context);

// Leaves the borne lantern if Pin is pressed while Down is held on solid ground. Returns whether that has
// used up the Pin key.
bool leave_lantern(Player& player, Keys keys, const Terrain& terrain, const StepContext& context);

}  // namespace sidelong
