#pragma once

#include <cstdint>

namespace sidelong {

// Rises only if the layout of what an older peer reads must change; see docs/compatibility.md.
inline constexpr std::uint32_t protocol_version = 1;

inline constexpr std::uint16_t default_port = 7440;

}  // namespace sidelong
