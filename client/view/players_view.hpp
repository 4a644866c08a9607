#pragma once

#include "client/view/stage.hpp"

namespace sidelong {

// Players with their echoes, pins and names, and the coins that they have spilled. The stage has effects.
void draw_players(const Stage& stage, const Frame& frame);

}  // namespace sidelong
