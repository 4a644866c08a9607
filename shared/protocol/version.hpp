#pragma once

#include <cstdint>

namespace sidelong {

// Rises when messages or the rules of movement change so that an older peer could not play along.
inline constexpr std::uint32_t protocol_version = 1;

inline constexpr std::uint16_t default_port = 7440;

}  // namespace sidelong
