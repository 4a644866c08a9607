#pragma once

#include "client/view/render_context.hpp"

// Draws moving platforms, doors, switches, and the wires that say which switch works which door.
namespace sidelong {

// Doors are drawn before the ground, so that they slide into it.
void draw_doors(const RenderContext& context);
// Draws moving platforms, every mover's path, and the wires.
void draw_machines(const RenderContext& context);
void draw_switch(const RenderContext& context, ThingId id);

// Returns whether a plate or a lever shows as on, which is 30 ticks before its doors act.
bool is_switched_on(const RenderContext& context, ThingId id);

}  // namespace sidelong
