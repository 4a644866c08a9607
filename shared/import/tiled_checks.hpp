#pragma once

#include "shared/import/tiled_plane.hpp"

// Finds what loads, but is unlikely to be what the author meant.
namespace sidelong::tiled {

// Returns whether no camera or lantern inside the level can bring any of `area` into it.
bool is_outside(const Level& level, const Plane& plane, const Area& area);

// Lists the things that are outside the level wherever they move.
std::vector<ThingId> things_outside(const Level& level);

void warn_of_missing_ground(const Map& map, const Area& ground, const Level& level, Warnings& warnings);
void warn_of_parallax_origin(const Map& map, Warnings& warnings);

}  // namespace sidelong::tiled
