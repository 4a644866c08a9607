#pragma once

#include <chrono>

#include "shared/math/tick.hpp"

namespace sidelong {

constexpr double to_ticks(std::chrono::duration<double> time) { return time.count() * ticks_per_second; }

// The result is rounded towards zero, and exact wherever the duration can hold it.
template <typename Duration = std::chrono::microseconds>
constexpr Duration from_ticks(double ticks) {
  constexpr Duration second = std::chrono::seconds(1);
  return Duration(static_cast<typename Duration::rep>(ticks * second.count() / ticks_per_second));
}

}  // namespace sidelong
