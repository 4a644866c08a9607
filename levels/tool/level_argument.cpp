#include "levels/tool/level_argument.hpp"

#include "shared/base/error.hpp"
#include "shared/os/folders.hpp"
#include "shared/program/exit_status.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

LoadedLevel open_level(const LevelArgument& argument) {
  LoadedLevel loaded = load_level(argument.name, argument.rows, user_folders(argument.data_dir).levels());
  for (const std::string& warning : loaded.warnings) print_warning(warning);
  return loaded;
}

void protect_sources(const LoadedLevel& loaded, const std::filesystem::path& output) {
  for (const std::filesystem::path& file : loaded.files) {
    if (std::error_code missing; std::filesystem::equivalent(file, output, missing)) {
      throw Error("{} is a part of the level; write to another file", output.string());
    }
  }
}

ModeId playable_mode(const LevelArgument& argument, const Level& level) {
  const ModeId rules_1_default = level.goals.empty() ? ModeId::coop : ModeId::race;
  const ModeId mode = argument.mode.value_or(level.rules > 1 ? default_mode(level) : rules_1_default);
  if (const auto cause = why_unplayable(level, mode))
    throw Error("cannot play {}: {}", argument.name, *cause);
  return mode;
}

}  // namespace sidelong
