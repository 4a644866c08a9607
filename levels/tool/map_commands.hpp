#pragma once

#include "levels/tool/level_argument.hpp"

// The `new` and `convert` commands, which write a map to edit in Tiled, with the editor's tileset beside it.
namespace sidelong {

struct MapOutput {
  std::string path;
  bool replaces = false;  // whether to overwrite a different file that is already there
};

void write_new_map(const MapOutput& output);
void write_converted_map(const LevelArgument& argument, const MapOutput& output);

}  // namespace sidelong
