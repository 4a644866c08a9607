#pragma once

#include <algorithm>
#include <map>
#include <string>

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

// One rate limit for each network, kept only while it is in use.
class RateLimitsByNetwork {
 public:
  explicit RateLimitsByNetwork(RateLimiter each) : each_(each) {}

  // The result is valid until the next call.
  RateLimiter& of(const std::string& network, Time now) {
    std::erase_if(limiters_, [&](const auto& entry) { return entry.second.is_full(now); });
    return limiters_.try_emplace(network, each_).first->second;
  }

 private:
  RateLimiter each_;
  std::map<std::string, RateLimiter> limiters_;
};

}  // namespace sidelong
