#pragma once

#include <span>
#include <string>

#include "client/canvas/scene.hpp"
#include "shared/level/level.hpp"
#include "shared/sim/body.hpp"

// Still pictures of a level, rendered without a display.
namespace sidelong {

// Renders a thumbnail of the level's busiest part, for Canvas::picture. It takes some milliseconds, so cache
// it.
ImagePtr level_thumbnail(const LevelPtr& level, Cell size, double corner_radius = 0);

// Renders the whole level with its spawns marked, and `routes`, which are each player's body at each tick.
Image map_picture(const LevelPtr& level, Vec2 cell_pixels, std::span<const std::vector<Body>> routes = {});

// Returns a warning for each part of the level that map_picture cannot show.
std::vector<std::string> map_omissions(const Level& level, Vec2 cell_pixels);

// Renders only the level's own art on a transparent background, as Tiled exports it: each layer lies where a
// camera at the map's parallax origin sees it.
Image art_picture(const LevelPtr& level, Vec2 cell_pixels, Vec2 parallax_origin = {});

}  // namespace sidelong
