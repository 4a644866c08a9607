#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

// Plays an INPUTS file with one player and no countdown, and prints a JSON line for each tick.
void print_trace(const LevelArgument& argument, const std::string& inputs_file);

}  // namespace sidelong
