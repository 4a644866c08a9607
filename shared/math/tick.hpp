#pragma once

#include <cstdint>
#include <limits>

namespace sidelong {

using Tick = std::int32_t;

inline constexpr Tick ticks_per_second = 60;
inline constexpr Tick never = std::numeric_limits<Tick>::max();

}  // namespace sidelong
