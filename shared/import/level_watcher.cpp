#include "shared/import/level_watcher.hpp"

#include <utility>

#include "shared/base/error.hpp"

namespace sidelong {

LevelWatcher::LevelWatcher(const LoadedLevel& loaded, RowOrder rows) : rows_(rows) {
  if (!loaded.files.empty()) path_ = loaded.files.front();
  for (const std::filesystem::path& file : loaded.files) read_[file] = stamp_of(file);
  seen_ = read_;
}

bool LevelWatcher::was_saved(Time now) {
  if (now < next_check_) return false;
  next_check_ = now + interval;
  bool is_settled = true;
  for (auto& [file, stamp] : seen_) {
    const FileStamp current = stamp_of(file);
    if (std::exchange(stamp, current) != current) is_settled = false;
  }
  return is_settled && seen_ != read_;
}

Reload LevelWatcher::reload() {
  Reload reload;
  std::vector<std::filesystem::path> files;
  try {
    reload.loaded = load_level_file(path_, rows_, files);
  } catch (const Error& error) {
    reload.error = error.what();
  }
  // Stamps from before the load are kept, so that a save during it counts as the next change.
  read_.clear();
  for (const std::filesystem::path& file : files) {
    read_[file] = seen_.contains(file) ? seen_[file] : stamp_of(file);
  }
  seen_ = read_;
  return reload;
}

}  // namespace sidelong
