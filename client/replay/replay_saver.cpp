#include "client/replay/replay_saver.hpp"

#include <fmt/core.h>

#include "shared/base/time.hpp"

namespace sidelong {

ReplaySaver::~ReplaySaver() {
  for (; is_busy(); update()) job_.wait();
}

void ReplaySaver::save(Recording recording) {
  waiting_.push_back(std::move(recording));
  update();
}

void ReplaySaver::update() {
  if (is_busy() && job_.wait_for(Time{}) != std::future_status::ready) return;
  try {
    if (is_busy()) job_.get();
  } catch (const std::exception& error) {
    write_failures_->note(error.what());
  }
  if (waiting_.empty()) return;
  job_ = std::async(std::launch::async, &ReplayLibrary::keep, library_, std::move(waiting_.front()));
  waiting_.pop_front();
}

}  // namespace sidelong
