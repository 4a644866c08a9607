#pragma once

#include <functional>
#include <thread>

#include "shared/base/time.hpp"

namespace sidelong {

// Waits for the condition. Returns false if it does not hold within two minutes.
inline bool eventually(const std::function<bool()>& condition) {
  for (const Time end = steady_now() + std::chrono::minutes(2); steady_now() < end;) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace sidelong
