#pragma once

#include "shared/import/tiled_map.hpp"
#include "shared/import/warnings.hpp"
#include "shared/level/level.hpp"

// Reads the properties of the map itself.
namespace sidelong::tiled {

inline constexpr std::array<std::string_view, 4> theme_words{"dusk", "meadow", "night", "cave"};

// Returns the rules version, which is 1 unless the property's text asks for a later one. Throws Error if it
// is too new.
int rules_in(std::string_view text, Warnings& warnings);

// Sets the level's rules, title, theme and modes.
void read_settings(const Map& map, Level& level, Warnings& warnings);

}  // namespace sidelong::tiled
