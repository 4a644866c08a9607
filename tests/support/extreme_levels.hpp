#pragma once

#include "tests/support/ascii_level.hpp"

namespace sidelong {

// Levels at the limits of what loads. Each can be played in every mode.

// Returns a level of the greatest height, with a spring that reaches far above its top.
Level tall_spring_level();

std::vector<Level> extreme_levels();

}  // namespace sidelong
