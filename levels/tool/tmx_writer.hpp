#pragma once

#include <string>

#include "shared/level/level.hpp"

namespace sidelong {

// Returns an infinite Tiled map, painted with the editor's tileset, that loads as this level without its art.
// Only the first `tile_count` of its tiles are used.
std::string level_as_tmx(const Level& level, std::size_t tile_count);

}  // namespace sidelong
