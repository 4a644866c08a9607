#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

struct RenderOptions {
  std::string picture_file;
  std::vector<std::string> route_files;  // INPUTS files whose run is drawn, one a player
  bool solves = false;                   // draw the route that the search finds
  bool art_only = false;
  // The pixels per cell: empty to suit the level, one number for square cells, or a width and a height.
  std::vector<double> cell_pixels;
};

// Draws the level to a PNG file. Throws Error.
void render_level(const LevelArgument& argument, const RenderOptions& options);

}  // namespace sidelong
