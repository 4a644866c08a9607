#pragma once

#include "shared/sim/collision.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {

// Whether a body overlaps a thing in its own rule camera. `layer` is the thing's.
bool touches(const Body& body, const Layer& layer, const Thing& thing, Tick tick);

// Touches everything along the path, in order. A death or a finish ends the path there. `start` is where the
// body was before movers carried or pushed it.
void touch_along(FixedVec start, const Path& path, Player& player, const StepContext& context);

}  // namespace sidelong
