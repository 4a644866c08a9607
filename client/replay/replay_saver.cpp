#include "client/replay/replay_saver.hpp"

#include <fmt/core.h>

#include "shared/base/time.hpp"
#include "shared/os/process.hpp"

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
  job_ = in_background(
      [library = library_, recording = std::move(waiting_.front())] { library.keep(recording); });
  waiting_.pop_front();
}

}  // namespace sidelong
