#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "shared/base/time.hpp"
#include "shared/import/load_level.hpp"

namespace sidelong {

// What a save gave: the new level, or else why the old one has to stay.
struct Reload {
  std::optional<LoadedLevel> loaded;
  std::string error;
};

// Save and see: notices when any file that a level was made from changes.
class LevelWatcher {
 public:
  static constexpr Time interval = std::chrono::milliseconds(200);

  LevelWatcher(const LoadedLevel& loaded, RowOrder rows);

  // Call it as often as you like; it looks once an interval. Gives each save's result once, after the files
  // have stood still for an interval, so that a save in several steps is read whole.
  std::optional<Reload> poll(Time now);

 private:
  using Stamp = std::array<std::int64_t, 4>;
  using Stamps = std::map<std::filesystem::path, Stamp>;

  static Stamp stamp_of(const std::filesystem::path& path);

  std::filesystem::path path_;
  RowOrder rows_;
  Stamps read_;  // as the files were when last loaded
  Stamps seen_;  // as they were at the last look
  Time next_look_ = Time::min();
};

}  // namespace sidelong
