#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/import/load_level.hpp"

namespace sidelong {

// Parses a grid file's text into a level that is not yet prepared. Throws Error, which names the line.
Level read_grid(std::string_view text, RowOrder rows, std::vector<std::string>& warnings);

}  // namespace sidelong
