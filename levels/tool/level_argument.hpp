#pragma once

#include <optional>
#include <string>

#include "shared/import/load_level.hpp"

namespace sidelong {

// A command's LEVEL argument, and the flags that go with it.
struct LevelArgument {
  std::string name;
  RowOrder rows = RowOrder::top_first;
  std::string data_dir;
  std::optional<ModeId> mode;  // set only by the commands that take --mode
};

// Loads the level and prints its warnings. Throws Error.
LoadedLevel open_level(const LevelArgument& argument);

// Throws Error if `output` is one of the files that the level is made from.
void protect_sources(const LoadedLevel& loaded, const std::filesystem::path& output);

// Returns the mode asked for, or else the level's default: under rules 1, race if it has a goal and co-op if
// not. Throws Error if the level cannot be played in that mode.
ModeId playable_mode(const LevelArgument& argument, const Level& level);

}  // namespace sidelong
