#pragma once

#include "client/screens/widgets/level_library.hpp"

namespace sidelong {

// Draws up to `count` levels for rivals at random, with their modes taking turns. None is drawn twice.
std::vector<CardPtr> draw_cup_levels(const LevelLibrary& library, std::size_t count, std::uint64_t seed);

}  // namespace sidelong
