#pragma once

#include "shared/sim/collision.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {

// Whether a body overlaps a thing in its own rule camera. `layer` is the thing's.
bool touches(const Body& body, const Layer& layer, const Thing& thing, Tick tick);

// Touches everything along the path, in order. A death or a finish ends the path there.
void touch_along(const Path& path, Player& player, const StepContext& context);

}  // namespace sidelong
