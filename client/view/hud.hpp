#pragma once

#include <span>

#include "client/view/render_context.hpp"

// What lies over the world in a viewport.
namespace sidelong {

struct Hud {
  Canvas& canvas;
  const Frame& frame;
  Rect viewport;
  double unit = 1;  // pixels: 1 in a single view at 1280 × 720
  double time = 0;  // stays 0 where motion is reduced
};

void draw_hud(const Hud& hud, const FramePlayer& player);

// The level's title and the clock, and every player's standing, within `area`.
void draw_standings(const Hud& hud, const Rect& area);

// The round's clock as the HUD shows it.
std::string round_clock(const Frame& frame, const FramePlayer* player);

// Arrows at the viewport's edge, to players out of sight, to the viewer's pin and to `coins`.
void draw_pointers(const Hud& hud, const RenderContext& context, std::span<const ThingId> coins);

// The binary map, hot spots, both cameras and the link's figures.
void draw_debug(const Hud& hud, const RenderContext& context);

}  // namespace sidelong
