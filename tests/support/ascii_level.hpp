#pragma once

#include <string>
#include <vector>

#include "shared/level/level.hpp"

namespace sidelong {

// Rows from the top:  # solid   - one-way platform   = bridge   S spawn   o coin   E enemy   ^ hazard
//                     J spring  C checkpoint         G goal     anything else empty
using AsciiRows = std::vector<std::string>;

Level ascii_level(const AsciiRows& rows);

// Adds a depth layer whose bottom left corner is at `origin`.
void add_layer(Level& level, Vec2 scale, Vec2 origin, const AsciiRows& rows);

}  // namespace sidelong
