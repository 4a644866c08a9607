#pragma once

#include "client/view/render_context.hpp"

namespace sidelong {

// Draws the players with their echoes, pins, names and spilled coins. The context must be of a round in play.
void draw_players(const RenderContext& context, const Frame& frame);

// These draw who is awaited at a journey's flags and goal, and the "here!" signals.
void draw_waits(const RenderContext& context);
void draw_calls(const RenderContext& context);

}  // namespace sidelong
