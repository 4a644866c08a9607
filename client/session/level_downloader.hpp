#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "shared/base/time.hpp"
#include "shared/protocol/level_bundle.hpp"
#include "shared/protocol/messages.hpp"

namespace sidelong {

// The levels that a program's sessions hold, by hash, so that a thousand bots keep one copy.
struct SharedLevel {
  std::weak_ptr<const Level> level;
  std::weak_ptr<const LevelBundle> bundle;
};
using SharedLevels = std::map<Digest, SharedLevel>;

// Gets each round's level: from memory, from the cache, or from the server a window at a time. Files are
// named by content hash, never by anything else that the server says.
class LevelDownloader {
 public:
  // `shared` may be null.
  LevelDownloader(std::filesystem::path cache, std::shared_ptr<SharedLevels> shared)
      : cache_(std::move(cache)), shared_(std::move(shared)) {}

  void begin(const Round& round, Time now);
  // Throws Error if the piece, or the level that it completes, is bad.
  void add(const LevelPiece& piece, Time now);
  // Returns a request when the server should be allowed to send more.
  std::optional<WantLevel> take_request();

  // Null until the level has arrived.
  const LevelPtr& level() const { return level_; }
  const std::shared_ptr<const LevelBundle>& bundle() const { return bundle_; }
  double progress() const;

 private:
  bool adopt_shared();
  void adopt(Bytes packed);
  std::filesystem::path cache_file() const;
  void store() const;

  std::filesystem::path cache_;
  std::shared_ptr<SharedLevels> shared_;
  Round round_;
  LevelPtr level_;
  std::shared_ptr<const LevelBundle> bundle_;
  Bytes received_;
  std::size_t requested_ = 0;
  std::size_t window_ = 0;
  Time began_{};
};

}  // namespace sidelong
