#pragma once

#include "shared/sim/turn.hpp"

namespace sidelong {

// Holding Pin stops the rule camera. After release it jumps back as soon as that leaves the body clear.
void update_pin(Player& player, Keys keys, const Turn& turn);

}  // namespace sidelong
