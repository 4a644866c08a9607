#pragma once

#include <array>
#include <deque>

#include "shared/base/time.hpp"
#include "shared/math/tick_time.hpp"

namespace sidelong {

// Estimates the server's tick as local time plus an offset taken from recent samples. It slews its rate
// rather than jumping, unless the error is large, and it never runs backwards.
class SyncedClock {
 public:
  // The clock keeps ahead of, or behind, all but the worst few samples.
  enum class Keep { ahead, behind };

  explicit SyncedClock(Keep keep) : keep_(keep) {}

  bool is_set() const { return !samples_.empty(); }
  // Adds a measurement of the ideal offset, in ticks.
  void add_sample(double offset);
  void advance(Time now);

  double offset() const { return offset_; }
  double tick() const { return to_ticks(now_) + offset_; }
  // The latest whole tick that is due, and how long it is until the next one is.
  Tick due_tick() const;
  Time until_next_tick() const;

 private:
  Keep keep_;
  std::deque<double> samples_;     // negated if the clock keeps behind, so that higher is worse
  std::array<double, 3> worst_{};  // of those, the worst first
  double target_ = 0;
  double offset_ = 0;
  bool steering_ = false;
  Time now_{};
};

}  // namespace sidelong
