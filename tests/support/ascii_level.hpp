#pragma once

#include <string>
#include <vector>

#include "shared/level/level.hpp"

namespace sidelong {

// Rows from the top:  # solid   - one-way platform   = bridge   S spawn   o coin   E enemy   ^ hazard
//                     J spring  C checkpoint         G goal     anything else empty
// These make it a rules 2 level:  L lantern   _ plate   / lever   (the switches are on circuit 0)
using AsciiRows = std::vector<std::string>;

Level ascii_level(const AsciiRows& rows);

// Adds a depth layer whose bottom left corner is at `origin`.
void add_layer(Level& level, Vec2 scale, Vec2 origin, const AsciiRows& rows);

// Adds a layer that the lantern of this index moves.
void add_lantern_layer(Level& level, Vec2 follow, Vec2 origin, const AsciiRows& rows,
                       std::uint8_t lantern = 0);

// Adds a moving platform or a door (on circuit 0), which travels through `path`, counted from where it
// starts.
void add_mover(Level& level, ThingKind kind, Vec2 corner, Cell size, const std::vector<Vec2>& path,
               double cells_per_second);

}  // namespace sidelong
