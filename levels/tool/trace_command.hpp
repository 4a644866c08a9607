#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

// Plays an INPUTS file alone, with no countdown, and prints a JSON line a tick.
void print_trace(const LevelArgument& argument, const std::string& inputs_file);

}  // namespace sidelong
