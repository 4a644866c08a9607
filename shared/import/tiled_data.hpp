#pragma once

#include <pugixml.hpp>

#include "shared/import/tiled_map.hpp"

namespace sidelong::tiled {

// Decodes a tile layer in any of Tiled's encodings, whole or in chunks. Its cells are deducted from the
// budget `cells_left` before they are allocated. Throws Error.
TileBlock read_tile_data(pugi::xml_node layer, Cell map_size, std::size_t& cells_left);

}  // namespace sidelong::tiled
