#include "shared/base/write_failures.hpp"

#include <utility>

namespace sidelong {

void WriteFailures::note(const std::string& cause) {
  const std::scoped_lock lock(mutex_);
  if (!cause_) cause_ = cause;
}

std::optional<std::string> WriteFailures::take_warning(Time now) {
  const std::scoped_lock lock(mutex_);
  const std::optional<std::string> cause = std::exchange(cause_, std::nullopt);
  if (!cause || (warned_at_ && now - *warned_at_ < std::chrono::hours(1))) return std::nullopt;
  warned_at_ = now;
  return *cause +
         "; play goes on, but new keys, records, bans, replays and settings may not be kept. Free some "
         "space, or choose another --data-dir";
}

}  // namespace sidelong
