#pragma once

#include <span>

#include "client/canvas/scene.hpp"
#include "shared/level/level.hpp"
#include "shared/sim/body.hpp"

// Still pictures of a whole level, made without a display.
namespace sidelong {

// With its spawns marked, and a route: one player's body at each tick.
Image map_picture(const LevelPtr& level, Vec2 cell_pixels, std::span<const Body> route = {});

// Only the level's own art on a clear ground, as Tiled exports it: each layer lies where a camera at the
// map's parallax origin sees it.
Image art_picture(const LevelPtr& level, Vec2 cell_pixels, Vec2 parallax_origin = {});

}  // namespace sidelong
