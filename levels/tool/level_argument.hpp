#pragma once

#include <optional>
#include <string>

#include "shared/import/load_level.hpp"

namespace sidelong {

// LEVEL, and the flags that go with it.
struct LevelArgument {
  std::string name;
  RowOrder rows = RowOrder::top_first;
  std::string data_dir;
  std::optional<ModeId> mode;  // for the commands that take --mode
};

// Prints the level's warnings. Throws Error.
LoadedLevel open_level(const LevelArgument& argument);

// Throws Error if `output` is one of the files that the level is made from.
void protect_sources(const LoadedLevel& loaded, const std::filesystem::path& output);

// The mode asked for, else race where the level has a goal and co-op where not. Throws Error if the level
// cannot be played in it.
ModeId playable_mode(const LevelArgument& argument, const Level& level);

}  // namespace sidelong
