#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

struct RenderOptions {
  std::string picture_file;
  std::string route_file;  // INPUTS to draw
  bool solves = false;     // draw the route that the search finds
  bool art_only = false;
  std::vector<double> cell_pixels;  // none to suit the level, one for square cells, or a width and a height
};

// Throws Error.
void render_level(const LevelArgument& argument, const RenderOptions& options);

}  // namespace sidelong
