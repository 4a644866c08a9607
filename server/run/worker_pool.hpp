#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "shared/base/time.hpp"

namespace sidelong {

// Shares a tick's jobs between threads. Waking one costs time too, so it uses only as many as recent ticks
// needed.
class WorkerPool {
 public:
  // A thread is added for each `work_per_thread` that a call's jobs have been taking.
  WorkerPool(std::size_t max_threads, Time work_per_thread)
      : max_threads_(max_threads), work_per_thread_(work_per_thread) {}
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() = default;

  // Calls the job, which must not throw, with each number below the count. The caller's thread takes part.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& job);

 private:
  void take_jobs();
  void help(const std::stop_token& stop);

  std::size_t max_threads_;
  Time work_per_thread_;
  Time recent_work_{};  // a moving average
  const std::function<void(std::size_t)>* job_ = nullptr;
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  std::condition_variable_any invitation_;
  std::condition_variable all_done_;
  std::size_t invited_ = 0;  // how many more helpers may join this call
  std::size_t busy_ = 0;
  std::vector<std::jthread> helpers_;
};

}  // namespace sidelong
