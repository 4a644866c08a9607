#include "server/app/round_files.hpp"

#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"

namespace sidelong {

void RoundFiles::keep(std::uint32_t round, const Bytes& recording) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(latest_round_, round) != round) ++count_;
  unwritten_[count_] = recording;
}

void RoundFiles::write() {
  std::unique_lock lock(mutex_);
  const std::map<std::size_t, Bytes> recordings = std::exchange(unwritten_, {});
  lock.unlock();
  for (const auto& [count, recording] : recordings) {
    std::filesystem::path file = first_;
    if (count > 1)
      file.replace_filename(
          fmt::format("{}-{}{}", first_.stem().string(), count, first_.extension().string()));
    try {
      write_file(file, recording);
      is_failing_ = false;
    } catch (const Error& error) {
      if (!std::exchange(is_failing_, true))
        warn_(fmt::format("the round is not being recorded: {}", error.what()));
    }
  }
}

}  // namespace sidelong
