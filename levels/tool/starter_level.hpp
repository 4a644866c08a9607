#pragma once

#include <optional>

#include "shared/level/level.hpp"

namespace sidelong {

// Returns the level that `new` writes, which can be played as it is. With no mode, it offers all that it can.
Level starter_level(std::optional<ModeId> mode);

// Adds an empty far and near layer to a level that has no depth layer. They have no vertical parallax, so
// that a row in Tiled is the same row in the game.
void add_depth_layers(Level& level);

}  // namespace sidelong
