#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "shared/math/tick.hpp"

namespace sidelong {

// The best that this computer's players have done in a level that they have finished. Each part may come from
// another run.
struct LevelProgress {
  Tick time = never;
  int treasures = 0;
  bool no_deaths = false;

  bool operator==(const LevelProgress&) const = default;
};

// The progress in each shipped level, by the level's name, with the file that keeps it.
class ProgressFile {
 public:
  static constexpr int format_version = 1;

  // Loads the file. A missing file gives no progress; an unusable one also sets `problem`.
  explicit ProgressFile(std::filesystem::path path);

  const std::optional<std::string>& problem() const { return problem_; }
  bool is_empty() const { return levels_.empty(); }
  // Returns null for a level that has not been finished.
  const LevelProgress* find(const std::string& level) const;

  // Counts a run, and merges all progress into the file. Throws Error, and leaves the file, if it is unusable
  // or cannot be written; the run is then saved with the next.
  void add(const std::string& level, const LevelProgress& run);

 private:
  void merge(const std::string& level, const LevelProgress& run);
  void merge_file();

  std::filesystem::path path_;
  std::optional<std::string> problem_;
  std::map<std::string, LevelProgress> levels_;
};

}  // namespace sidelong
