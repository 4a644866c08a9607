#pragma once

#include <chrono>

namespace sidelong {

// Time since some fixed moment. Only programs' main loops read a clock; they pass the time down.
using Time = std::chrono::microseconds;

inline Time steady_now() {
  return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

// Rounds up, so that a wait is never too short.
constexpr int whole_milliseconds(Time time) {
  return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(time).count());
}

constexpr double to_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

constexpr Time from_seconds(double seconds) {
  return std::chrono::duration_cast<Time>(std::chrono::duration<double>(seconds));
}

}  // namespace sidelong
