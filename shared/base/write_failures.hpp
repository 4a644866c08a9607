#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "shared/base/error.hpp"
#include "shared/base/time.hpp"

namespace sidelong {

// The disk is full, or the folder is read-only.
class CannotWrite : public Error {
 public:
  using Error::Error;
};

// Turns the failures to save a user's files into one warning, since they all have the same cause and none
// should stop a game. Any thread may call it.
class WriteFailures {
 public:
  void note(const std::string& cause);
  // Returns the warning for the first failure, and after that at most one an hour.
  std::optional<std::string> take_warning(Time now);

 private:
  std::mutex mutex_;
  std::optional<std::string> cause_;
  std::optional<Time> warned_at_;
};

}  // namespace sidelong
