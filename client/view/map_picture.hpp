#pragma once

#include <span>

#include "client/canvas/scene.hpp"
#include "shared/level/level.hpp"
#include "shared/sim/body.hpp"

// Still pictures of a level, made without a display.
namespace sidelong {

// A postcard of its liveliest part, for Canvas::picture. It takes some milliseconds, so keep it.
ImagePtr level_picture(const LevelPtr& level, Cell size, double corner_radius = 0);

// All of it, with its spawns marked, and a route: one player's body at each tick.
Image map_picture(const LevelPtr& level, Vec2 cell_pixels, std::span<const Body> route = {});

// Only the level's own art on a clear ground, as Tiled exports it: each layer lies where a camera at the
// map's parallax origin sees it.
Image art_picture(const LevelPtr& level, Vec2 cell_pixels, Vec2 parallax_origin = {});

}  // namespace sidelong
