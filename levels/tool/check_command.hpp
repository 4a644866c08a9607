#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

struct CheckOptions {
  std::string solution;  // a file to write, if any
  std::string proof;     // an INPUTS file to check instead of searching, if any
  bool no_pin = false;
};

// Prints what is wrong with the level. Throws Error unless it has a way to finish and every start is clear.
void check_level(const LevelArgument& argument, const CheckOptions& options);

}  // namespace sidelong
