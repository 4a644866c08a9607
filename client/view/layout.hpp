#pragma once

#include <vector>

#include "client/canvas/geometry.hpp"
#include "client/view/view_options.hpp"

namespace sidelong {

// Equal cells of whole pixels, with a thin gap between, for 0 to 4 players. Three players get four cells:
// the last is for the map.
std::vector<Rect> split_window(Cell window, std::size_t players, Split split);

}  // namespace sidelong
