#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

#include "server/app/log.hpp"
#include "shared/base/bytes.hpp"

namespace sidelong {

// Saves recordings off the tick's thread: the first round as the given file, say match.replay, and the next
// as match-2.replay and so on. It skips the names that an earlier run or another server has used.
class RoundFiles {
 public:
  RoundFiles(std::filesystem::path first, LineWriter warn)
      : first_(std::move(first)), warn_(std::move(warn)) {}

  // Queues a round's recording so far, in place of its earlier one. Any thread may call it.
  void queue(std::uint32_t round, const Bytes& recording);
  // Writes the queued recordings. A failure is reported once, until a write works again.
  void write();
  bool is_failing() const { return is_failing_; }

 private:
  std::filesystem::path numbered(std::size_t number) const;
  // Writes a round for the first time, under the next free name. Throws Error.
  void start_file(std::size_t count, const Bytes& recording);

  std::filesystem::path first_;
  LineWriter warn_;
  bool is_failing_ = false;
  std::size_t saved_count_ = 0;   // the latest round that has a file, counted from 1
  std::size_t saved_number_ = 0;  // the number in that file's name
  std::mutex mutex_;
  std::optional<std::uint32_t> latest_round_;
  std::size_t count_ = 0;
  std::map<std::size_t, Bytes> unwritten_;  // by round, counted from 1
};

}  // namespace sidelong
