#include "levels/tool/level_argument.hpp"

#include "shared/base/error.hpp"
#include "shared/base/folders.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

LevelPtr open_level(const LevelArgument& argument) {
  const LoadedLevel loaded =
      load_level(argument.name, argument.rows, user_folders(argument.data_dir).levels());
  for (const std::string& warning : loaded.warnings) fmt::print(stderr, "warning: {}\n", warning);
  return loaded.level;
}

ModeId playable_mode(const LevelArgument& argument, const Level& level) {
  const ModeId mode = argument.mode.value_or(level.goals.empty() ? ModeId::coop : ModeId::race);
  if (const auto cause = why_unplayable(level, mode))
    throw Error("cannot play {}: {}", argument.name, *cause);
  return mode;
}

}  // namespace sidelong
