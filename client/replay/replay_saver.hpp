#pragma once

#include <deque>
#include <functional>
#include <future>

#include "client/replay/replay_library.hpp"

namespace sidelong {

// Saves recordings to a library on another thread, one after another, so that a slow disk drops no frame.
class ReplaySaver {
 public:
  // `warn` is called on the caller's thread.
  ReplaySaver(ReplayLibrary library, std::function<void(const std::string&)> warn)
      : library_(std::move(library)), warn_(std::move(warn)) {}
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
  std::function<void(const std::string&)> warn_;
  std::deque<Recording> waiting_;
  std::future<void> job_;
};

}  // namespace sidelong
