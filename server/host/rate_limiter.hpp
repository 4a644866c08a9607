#pragma once

#include <algorithm>

#include "shared/base/time.hpp"

namespace sidelong {

// A rate limit: one use each `interval`, with up to `burst` saved up.
class RateLimiter {
 public:
  constexpr RateLimiter(Time interval, int burst) : interval_(interval), burst_(burst) {}

  bool is_spent(Time now) const { return paid_until_ > now + interval_ * (burst_ - 1); }
  bool is_full(Time now) const { return paid_until_ <= now; }

  bool take(Time now) {
    if (is_spent(now)) return false;
    paid_until_ = std::max(paid_until_, now) + interval_;
    return true;
  }

 private:
  Time interval_;
  int burst_;
  Time paid_until_ = Time::min();
};

}  // namespace sidelong
