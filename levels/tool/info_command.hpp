#pragma once

#include "levels/tool/level_argument.hpp"

namespace sidelong {

void print_info(const LevelArgument& argument, bool as_json);

}  // namespace sidelong
