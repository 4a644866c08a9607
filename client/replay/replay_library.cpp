#include "client/replay/replay_library.hpp"

#include <ctime>

#include <fmt/chrono.h>

#include "shared/base/error.hpp"
#include "shared/base/prune.hpp"
#include "shared/base/text.hpp"
#include "shared/os/files.hpp"
#include "shared/protocol/replay_file.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view replay_extension = ".replay";
// Only files that we named are ever pruned, so renaming one keeps it.
constexpr std::string_view round_prefix = "round-";
constexpr std::string_view best_prefix = "best-";

std::optional<StoredReplay> read_summary(const fs::path& file) {
  try {
    return StoredReplay{file, split_replay(read_up_to(file, limits::replay_summary_bytes)).summary,
                        file.filename().string().starts_with(best_prefix)};
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Nothing in the name comes from a server or a player.
fs::path unused_round_file(const fs::path& folder, ModeId mode) {
  const std::tm local = fmt::localtime(std::time(nullptr));
  for (int number = 1;; ++number) {
    fs::path file = folder / fmt::format("{}{:%Y%m%d-%H%M%S}-{:03}-{}{}", round_prefix, local, number,
                                         mode_of(mode).name, replay_extension);
    if (std::error_code ignored; !fs::exists(file, ignored)) return file;
  }
}

fs::path best_file(const fs::path& folder, const Digest& level_hash) {
  return folder / fmt::format("{}{}{}", best_prefix, to_hex(level_hash), replay_extension);
}

}  // namespace

void ReplayLibrary::keep(const Recording& recording) const {
  const ReplaySummary& summary = recording.summary;
  const fs::path best = best_file(folder, summary.level_hash);
  const std::optional<StoredReplay> beaten = best_run(summary.level_hash);
  std::error_code ignored;
  // A best run that we cannot read may be a newer version's, so it stays.
  const bool is_best = beaten ? summary.own_finish < beaten->summary.own_finish
                              : summary.own_finish != never && !fs::exists(best, ignored);
  if (is_best && beaten)
    write_file(unused_round_file(folder, summary.mode), read_file(best, limits::replay_bytes));
  write_file(is_best ? best : unused_round_file(folder, summary.mode), recording.file);

  std::vector<fs::path> rounds;
  for (const StoredReplay& replay : list()) {
    if (replay.file.filename().string().starts_with(round_prefix)) rounds.push_back(replay.file);
  }
  prune(rounds, max_bytes, max_files);
}

std::vector<StoredReplay> ReplayLibrary::list() const {
  std::vector<StoredReplay> replays;
  for (const fs::path& file : newest_first(folder, replay_extension)) {
    if (std::optional<StoredReplay> replay = read_summary(file)) replays.push_back(std::move(*replay));
  }
  return replays;
}

std::optional<StoredReplay> ReplayLibrary::best_run(const Digest& level_hash) const {
  return read_summary(best_file(folder, level_hash));
}

}  // namespace sidelong
