#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

// Either may be empty.
struct CheckFiles {
  std::string solution;  // to write
  std::string proof;     // a run to judge instead of searching
};

// Prints what is wrong with the level. Throws Error unless it has a way to finish and every start is clear.
void check_level(const LevelArgument& argument, const CheckFiles& files);

}  // namespace sidelong
