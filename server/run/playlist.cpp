#include "server/run/playlist.hpp"

#include <algorithm>

#include "shared/base/error.hpp"
#include "shared/os/folders.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

void add_stage(Playlist& playlist, const PlaylistEntry& entry, const LoadedLevel& loaded) {
  playlist.stages.push_back(make_stage(entry.level, loaded.level, entry.mode));
  if (playlist.watchers.try_emplace(entry.level, loaded, entry.rows).second) {
    playlist.warnings.insert(playlist.warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
  }
}

Playlist shipped_playlist(std::optional<ModeId> mode) {
  Playlist playlist;
  for (const std::filesystem::path& file : shipped_levels()) {
    const LoadedLevel loaded = load_level(file);
    if (!mode || std::ranges::count(offered_modes(*loaded.level), *mode) > 0)
      add_stage(playlist, {file.string(), mode}, loaded);
  }
  if (playlist.stages.empty()) {
    throw Error("found no shipped level{}; name one with --level",
                mode ? fmt::format(" for {}", mode_of(*mode).name) : "");
  }
  return playlist;
}

}  // namespace

Playlist load_playlist(const std::vector<PlaylistEntry>& entries, const std::filesystem::path& user_levels) {
  Playlist playlist;
  for (const PlaylistEntry& entry : entries)
    add_stage(playlist, entry, load_level(entry.level, entry.rows, user_levels));
  return playlist;
}

Playlist load_playlist(const std::vector<std::string>& names, RowOrder rows, std::optional<ModeId> mode,
                       const std::filesystem::path& user_levels) {
  if (names.empty()) return shipped_playlist(mode);
  std::vector<PlaylistEntry> entries;
  entries.reserve(names.size());
  for (const std::string& name : names) entries.push_back({name, mode, rows});
  return load_playlist(entries, user_levels);
}

std::vector<Stage> shipped_stages(const std::vector<Stage>& loaded) {
  std::vector<Stage> stages;
  for (const std::filesystem::path& file : shipped_levels()) {
    const auto same = std::ranges::find(loaded, file.string(), &Stage::source);
    stages.push_back(same != loaded.end() ? *same
                                          : make_stage(file.string(), load_level(file).level, std::nullopt));
  }
  return stages;
}

Stage load_lobby() {
  const std::string file = (shipped_folder() / "levels" / "lobby" / "lobby.tmx").string();
  return make_stage(file, load_level(file).level, ModeId::coop);
}

}  // namespace sidelong
