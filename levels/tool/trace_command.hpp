#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

// Plays an INPUTS file a player, with no countdown, and prints a JSON line for each tick.
void print_trace(const LevelArgument& argument, const std::vector<std::string>& inputs_files);

}  // namespace sidelong
