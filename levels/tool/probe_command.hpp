#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

// Tests a body's hot spots once against the solids at scale 1, and prints the flags and where it snaps to.
void print_probe(const LevelArgument& argument, Vec2 position);

}  // namespace sidelong
