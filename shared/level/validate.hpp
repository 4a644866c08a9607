#pragma once

#include "shared/level/level.hpp"

namespace sidelong {

// Throws Error unless every size, index and coordinate is one that the simulation and renderer can trust.
void validate_level(const Level& level);

}  // namespace sidelong
