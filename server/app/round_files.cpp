#include "server/app/round_files.hpp"

#include <algorithm>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/os/files.hpp"

namespace sidelong {

void RoundFiles::queue(std::uint32_t round, const Bytes& recording) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(latest_round_, round) != round) ++count_;
  unwritten_[count_] = recording;
}

void RoundFiles::write() {
  std::unique_lock lock(mutex_);
  const std::map<std::size_t, Bytes> recordings = std::exchange(unwritten_, {});
  lock.unlock();
  for (const auto& [count, recording] : recordings) {
    try {
      if (count == saved_count_) {
        write_file(numbered(saved_number_), recording);
      } else {
        start_file(count, recording);
      }
      is_failing_ = false;
    } catch (const Error& error) {
      if (!std::exchange(is_failing_, true))
        warn_(fmt::format("the round is not being recorded: {}", error.what()));
    }
  }
}

std::filesystem::path RoundFiles::numbered(std::size_t number) const {
  if (number == 1) return first_;
  return first_.parent_path() /
         fmt::format("{}-{}{}", first_.stem().string(), number, first_.extension().string());
}

void RoundFiles::start_file(std::size_t count, const Bytes& recording) {
  // Locking the folder until the file is written keeps another server from choosing the same name. A pipe
  // needs no lock, and may wait long for its reader.
  std::size_t number = std::max(count, saved_number_ + 1);
  std::error_code ignored;  // the write names the cause
  const Descriptor lock =
      std::filesystem::is_fifo(numbered(number), ignored) ? Descriptor() : lock_folder(first_.parent_path());
  while (would_overwrite(numbered(number))) ++number;
  write_file(numbered(number), recording);
  saved_count_ = count;
  saved_number_ = number;
}

}  // namespace sidelong
