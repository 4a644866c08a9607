#pragma once

#include "levels/tool/level_argument.hpp"

// The `new` and `convert` commands, which write a map to edit in Tiled, with the editor's tileset and project
// beside it.
namespace sidelong {

struct MapOutput {
  std::string path;
  bool replaces = false;  // whether to overwrite a different file that is already there
};

void write_new_map(const MapOutput& output, std::optional<ModeId> mode);
void write_converted_map(const LevelArgument& argument, const MapOutput& output);

}  // namespace sidelong
