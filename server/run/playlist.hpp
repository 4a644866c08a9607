#pragma once

#include <filesystem>
#include <map>

#include "server/host/host_config.hpp"
#include "shared/import/level_watcher.hpp"

namespace sidelong {

struct PlaylistEntry {
  std::string level;           // a path or a name
  std::optional<ModeId> mode;  // with none, the level's default
  RowOrder rows = RowOrder::top_first;
};

struct Playlist {
  std::vector<Stage> stages;
  std::map<std::string, LevelWatcher> watchers;  // by Stage::source
  std::vector<std::string> warnings;
};

// Returns the shipped room for HostConfig::lobby. Throws Error.
Stage load_lobby();

// Returns the shipped levels in their own modes. Those that `loaded` holds are shared, and not read again.
// Throws Error.
std::vector<Stage> shipped_stages(const std::vector<Stage>& loaded);

// These throw Error if a level cannot be loaded, or cannot be played in its mode.
Playlist load_playlist(const std::vector<PlaylistEntry>& entries, const std::filesystem::path& user_levels);

// With no names: the shipped levels that offer the mode, or with no mode all, each in its default.
Playlist load_playlist(const std::vector<std::string>& names, RowOrder rows, std::optional<ModeId> mode,
                       const std::filesystem::path& user_levels);

}  // namespace sidelong
