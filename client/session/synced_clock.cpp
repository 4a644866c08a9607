#include "client/session/synced_clock.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace sidelong {
namespace {

constexpr std::size_t samples_kept = 150;  // five seconds
constexpr std::size_t samples_per_outlier = 60;
constexpr double urgent_rate = 0.10;  // towards safety
constexpr double easy_rate = 0.02;    // back again
// Within these the rate stays exactly 1, so that motion is even on a steady link.
constexpr double tolerated_risk_ticks = 0.25;
constexpr double tolerated_excess_ticks = 1.25;
constexpr double snap_threshold_ticks = 20;
// This margin makes a tick count as due at exactly its time, in spite of rounding.
constexpr double epsilon_ticks = 1e-3;

}  // namespace

void SyncedClock::add_sample(double offset) {
  if (samples_.empty()) offset_ = offset;
  const double sign = keep_ == Keep::ahead ? 1 : -1;
  samples_.push_back(sign * offset);
  bool changes_worst = samples_.size() <= worst_.size() || samples_.back() > worst_.back();
  if (samples_.size() > samples_kept) {
    changes_worst = changes_worst || samples_.front() >= worst_.back();
    samples_.pop_front();
  }
  if (changes_worst) std::ranges::partial_sort_copy(samples_, worst_, std::greater());
  // One stall of the window must not set the pace for seconds, so even early on the worst sample is ignored.
  target_ = sign * worst_[samples_.size() < 8 ? 0 : 1 + samples_.size() / (2 * samples_per_outlier)];
}

void SyncedClock::advance(Time now) {
  const double elapsed = to_ticks(now - now_);
  now_ = now;
  const double error = target_ - offset_;
  const double risk = keep_ == Keep::ahead ? error : -error;
  steering_ = (steering_ && error != 0) || risk > tolerated_risk_ticks || -risk > tolerated_excess_ticks;
  if (!steering_) return;
  const double max = elapsed * (std::abs(error) > snap_threshold_ticks ? 1
                                : risk > 0                             ? urgent_rate
                                                                       : easy_rate);
  if (error > snap_threshold_ticks || std::abs(error) <= max) {
    offset_ = target_;
    steering_ = false;
  } else {
    offset_ += std::copysign(max, error);
  }
}

Tick SyncedClock::due_tick() const { return static_cast<Tick>(std::floor(tick() + epsilon_ticks)); }

Time SyncedClock::until_next_tick() const { return from_ticks(due_tick() + 1 - tick()); }

}  // namespace sidelong
