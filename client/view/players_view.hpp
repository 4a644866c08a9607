#pragma once

#include "client/view/render_context.hpp"

namespace sidelong {

// Draws the players with their echoes, pins, names and spilled coins. `context.effects` must not be null.
void draw_players(const RenderContext& context, const Frame& frame);

}  // namespace sidelong
