#pragma once

#include <cstddef>
#include <filesystem>
#include <future>
#include <utility>

namespace sidelong {

// Blocks SIGINT and SIGTERM for good, so that the main loop can poll them and exit cleanly.
// Construct it before starting any thread, since threads inherit the signal mask.
class StopSignals {
 public:
  StopSignals();

  bool are_pending() const;
};

std::filesystem::path program_path();

// Returns how many cores this process may run on.
std::size_t usable_cores();

// Raises the limit on open files, which is usually 1,024, as far as it may go.
void allow_many_sockets();

// False in a browser, where starting a thread throws.
bool has_threads();

// Runs the job on a thread of its own or, where there are none, at once.
template <typename Job>
auto in_background(Job job) {
  auto result = std::async(has_threads() ? std::launch::async : std::launch::deferred, std::move(job));
  if (!has_threads()) result.wait();
  return result;
}

}  // namespace sidelong
