#pragma once

#include <array>
#include <vector>

#include "shared/math/tick.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/sim/keys.hpp"

namespace sidelong {

// One seat's keys in a round, from the end of the countdown: an author's proof that a level can be finished.
class InputLog {
 public:
  // Records the keys for the step that follows `tick`.
  void note(std::uint32_t round, Tick tick, Keys keys);
  // Records that the seat has finished or won the round.
  void finish(std::uint32_t round);

  // Returns the keys of the last finished round or, if there is none, of the last round played.
  const std::vector<Keys>& keys() const { return finished_.empty() ? current_ : finished_; }

 private:
  std::uint32_t round_ = 0;
  bool is_over_ = false;
  std::vector<Keys> current_;
  std::vector<Keys> finished_;
};

using InputLogs = std::array<InputLog, limits::seats>;

}  // namespace sidelong
