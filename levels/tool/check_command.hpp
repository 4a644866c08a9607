#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

struct CheckOptions {
  std::string solution;            // a file to write, if any
  std::vector<std::string> proof;  // INPUTS files to check instead of searching, one a player
  bool no_pin = false;
};

// Prints what is wrong with the level. Throws Error unless it has a way to finish and every start is clear.
void check_level(const LevelArgument& argument, const CheckOptions& options);

}  // namespace sidelong
