#include "server/run/level_reloader.hpp"

#include "shared/os/process.hpp"

namespace sidelong {

void LevelReloader::watch(const std::string& source, const LevelWatcher& watcher) {
  const std::scoped_lock lock(mutex_);
  watchers_.insert_or_assign(source, watcher);
}

std::optional<LevelReloader::Result> LevelReloader::poll(const std::string& source, Time now) {
  if (job_.valid())
    return job_.wait_for(Time{}) == std::future_status::ready ? std::optional(job_.get()) : std::nullopt;
  std::unique_lock lock(mutex_);
  const auto watched = watchers_.find(source);
  if (watched != watchers_.end() && watched->second.was_saved(now)) {
    const auto job = [this, source, watcher = watched->second] { return reload(source, watcher); };
    lock.unlock();
    job_ = in_background(job);
  }
  return std::nullopt;
}

LevelReloader::Result LevelReloader::reload(const std::string& source, LevelWatcher watcher) {
  try {
    const auto [loaded, error] = watcher.reload();
    watch(source, watcher);
    if (!loaded) return {.error = error};
    return {make_stage(source, loaded->level, std::nullopt), loaded->warnings};
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }
}

}  // namespace sidelong
