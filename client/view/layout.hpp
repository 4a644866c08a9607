#pragma once

#include <vector>

#include "client/canvas/geometry.hpp"
#include "client/view/view_options.hpp"

namespace sidelong {

// Splits the window into equal viewports of whole pixels, with thin gaps, for 0 to 4 players. Three players
// get four viewports: the last is for the map.
std::vector<Rect> split_window(Cell window, std::size_t players, Split split);

}  // namespace sidelong
