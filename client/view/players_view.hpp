#pragma once

#include "client/view/render_context.hpp"

namespace sidelong {

// Players with their echoes, pins and names, and the coins that they have spilled. The sight has effects.
void draw_players(const RenderContext& context, const Frame& frame);

}  // namespace sidelong
