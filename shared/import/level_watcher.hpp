#pragma once

#include <map>
#include <optional>

#include "shared/base/time.hpp"
#include "shared/import/load_level.hpp"
#include "shared/os/files.hpp"

namespace sidelong {

// The result of a reload: the new level, or the error that keeps the old one in use.
struct Reload {
  std::optional<LoadedLevel> loaded;
  std::string error;
};

// Hot-reloads a level when any file that it was made from changes.
class LevelWatcher {
 public:
  static constexpr Time interval = std::chrono::milliseconds(200);

  LevelWatcher(const LoadedLevel& loaded, RowOrder rows);

  // Checks the files at most once an interval, however often it is called. A save counts once the files have
  // been unchanged for an interval, so that one made in several steps is read whole.
  bool was_saved(Time now);
  // Loads the level, which may be slow. After it, `was_saved` waits for the next save.
  Reload reload();

 private:
  using Stamps = std::map<std::filesystem::path, FileStamp>;

  std::filesystem::path path_;
  RowOrder rows_;
  Stamps read_;  // the files' stamps when they were last loaded
  Stamps seen_;  // the files' stamps at the last check
  Time next_check_ = Time::min();
};

}  // namespace sidelong
