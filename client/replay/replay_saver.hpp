#pragma once

#include <deque>
#include <functional>
#include <future>

#include "client/replay/replay_library.hpp"
#include "shared/base/write_failures.hpp"

namespace sidelong {

// Saves recordings to a library on another thread, one after another, so that a slow disk drops no frame.
class ReplaySaver {
 public:
  ReplaySaver(ReplayLibrary library, std::shared_ptr<WriteFailures> write_failures)
      : library_(std::move(library)), write_failures_(std::move(write_failures)) {}
  ReplaySaver(const ReplaySaver&) = delete;
  ReplaySaver& operator=(const ReplaySaver&) = delete;
  // Waits until everything is saved.
  ~ReplaySaver();

  void save(Recording recording);
  // Reports a save that has failed, and starts the next. Call it every frame.
  void update();
  bool is_busy() const { return job_.valid(); }

 private:
  ReplayLibrary library_;
  std::shared_ptr<WriteFailures> write_failures_;
  std::deque<Recording> waiting_;
  std::future<void> job_;
};

}  // namespace sidelong
