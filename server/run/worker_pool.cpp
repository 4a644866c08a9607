#include "server/run/worker_pool.hpp"

#include <algorithm>

namespace sidelong {

void WorkerPool::for_each(std::size_t count, const std::function<void(std::size_t)>& job) {
  const std::size_t helpers = std::min<std::size_t>(recent_work_ / work_per_thread_, max_threads_ - 1);
  while (helpers_.size() < helpers)
    helpers_.emplace_back([this](const std::stop_token& stop) { help(stop); });
  const Time start = steady_now();
  std::unique_lock lock(mutex_);
  job_ = &job;
  count_ = count;
  next_ = 0;
  invited_ = helpers;
  lock.unlock();
  if (helpers > 0) invitation_.notify_all();
  take_jobs();
  lock.lock();
  const auto threads = static_cast<int>(1 + helpers - invited_);
  invited_ = 0;  // a helper that is slow to wake is not waited for
  all_done_.wait(lock, [this] { return busy_ == 0; });
  recent_work_ += ((steady_now() - start) * threads - recent_work_) / 8;
}

void WorkerPool::take_jobs() {
  for (std::size_t index = next_++; index < count_; index = next_++) (*job_)(index);
}

void WorkerPool::help(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (invitation_.wait(lock, stop, [this] { return invited_ > 0; })) {
    --invited_;
    ++busy_;
    lock.unlock();
    take_jobs();
    lock.lock();
    if (--busy_ == 0) all_done_.notify_one();
  }
}

}  // namespace sidelong
