#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

// One hot-spot test of a body against the solids at scale 1, and where it snaps to.
void print_probe(const LevelArgument& argument, Vec2 position);

}  // namespace sidelong
