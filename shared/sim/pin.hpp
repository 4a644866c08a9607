#pragma once

#include "shared/sim/step_player.hpp"

namespace sidelong {

// Holding Pin stops the rule camera. After release it jumps back as soon as that leaves the body clear.
void update_pin(Player& player, Keys keys, const Terrain& terrain, const StepContext& context);

}  // namespace sidelong
