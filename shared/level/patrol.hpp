#pragma once

#include "shared/level/level.hpp"

namespace sidelong {

// Gives each enemy that has no motion its patrol: it drops to the floor, walks until a wall or a ledge,
// idles, and turns. One with no floor below stays where it is.
void plan_patrols(Level& level);

}  // namespace sidelong
