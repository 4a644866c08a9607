#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "shared/protocol/replay.hpp"

namespace sidelong {

struct StoredReplay {
  std::filesystem::path file;
  ReplaySummary summary;
  bool is_best_run = false;
};

// The user's folder of replays.
struct ReplayLibrary {
  std::filesystem::path folder;
  // Past either limit, the oldest replays are deleted. Best runs and unreadable files are neither counted
  // nor deleted.
  std::size_t max_files = 200;
  std::uintmax_t max_bytes = 256 << 20;

  // Stores the recording, as the level's best run if it is one, and prunes. Throws Error.
  void keep(const Recording& recording) const;
  // Lists the replays, newest first, without the files that cannot be read.
  std::vector<StoredReplay> list() const;
  std::optional<StoredReplay> best_run(const Digest& level_hash) const;
};

}  // namespace sidelong
