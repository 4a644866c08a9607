#pragma once

#include "client/view/sight.hpp"

namespace sidelong {

// Players with their echoes, pins and names, and the coins that they have spilled. The sight has effects.
void draw_players(const Sight& sight, const Frame& frame);

}  // namespace sidelong
