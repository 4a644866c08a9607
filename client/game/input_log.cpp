#include "client/game/input_log.hpp"

#include "shared/import/inputs_file.hpp"

namespace sidelong {

void InputLog::note(std::uint32_t round, Tick tick, Keys keys) {
  if (round != round_) {
    round_ = round;
    is_over_ = false;
    current_.clear();
  }
  if (is_over_ || tick < 0 || static_cast<std::size_t>(tick) >= max_input_ticks) return;
  // The server repeats the held keys through ticks that a client skips.
  const Keys held = current_.empty() ? 0 : current_.back();
  current_.resize(tick, held);
  current_.push_back(keys);
}

void InputLog::finish(std::uint32_t round) {
  if (round != round_ || is_over_) return;
  is_over_ = true;
  finished_ = current_;
}

}  // namespace sidelong
