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
  // Past either, the oldest go. Best runs, and files that cannot be read, neither count nor go.
  std::size_t max_files = 200;
  std::uintmax_t max_bytes = 256 << 20;

  // Stores it, as the level's best run if it is one, and prunes. Throws Error.
  void keep(const Recording& recording) const;
  // Newest first; files that cannot be read are left out.
  std::vector<StoredReplay> list() const;
  std::optional<StoredReplay> best_run(const Digest& level_hash) const;
};

}  // namespace sidelong
