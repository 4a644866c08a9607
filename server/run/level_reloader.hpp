#pragma once

#include <future>
#include <mutex>

#include "server/host/host_config.hpp"
#include "shared/import/level_watcher.hpp"

namespace sidelong {

// Loads and packs a level again when it has been saved, on another thread so that the ticks go on.
class LevelReloader {
 public:
  struct Result {
    std::optional<Stage> stage;
    std::vector<std::string> warnings;
    std::string error;  // why there is no stage
  };

  explicit LevelReloader(std::map<std::string, LevelWatcher> watchers) : watchers_(std::move(watchers)) {}

  // Any thread may call this.
  void watch(const std::string& source, const LevelWatcher& watcher);
  // Checks only the level being played; another that was saved meanwhile reloads when its turn comes.
  std::optional<Result> poll(const std::string& source, Time now);

 private:
  Result reload(const std::string& source, LevelWatcher watcher);

  std::mutex mutex_;
  std::map<std::string, LevelWatcher> watchers_;  // by Stage::source
  std::future<Result> job_;                       // last, since its destructor waits for the thread
};

}  // namespace sidelong
