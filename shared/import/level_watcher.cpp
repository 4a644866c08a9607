#include "shared/import/level_watcher.hpp"

#include <utility>

#include <sys/stat.h>

#include "shared/base/error.hpp"

namespace sidelong {

LevelWatcher::LevelWatcher(const LoadedLevel& loaded, RowOrder rows) : rows_(rows) {
  if (!loaded.files.empty()) path_ = loaded.files.front();
  for (const std::filesystem::path& file : loaded.files) read_[file] = stamp_of(file);
  seen_ = read_;
}

// Returns a file's inode, size and time. The inode detects a save by renaming, which can keep both of the
// others.
LevelWatcher::Stamp LevelWatcher::stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
          status.st_mtim.tv_nsec};
}

bool LevelWatcher::was_saved(Time now) {
  if (now < next_check_) return false;
  next_check_ = now + interval;
  bool is_settled = true;
  for (auto& [file, stamp] : seen_) {
    const Stamp current = stamp_of(file);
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
