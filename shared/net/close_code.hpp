#pragma once

#include "shared/net/transport.hpp"

// Wire codes for CloseCause. Zero is `lost`, since ENet reports that code when it gives up by itself.
namespace sidelong {

inline constexpr std::array causes_by_code{CloseCause::lost, CloseCause::closed, CloseCause::crowded,
                                           CloseCause::other_version, CloseCause::broken};

constexpr std::uint8_t code_of(CloseCause cause) {
  for (std::size_t code = 0; code < causes_by_code.size(); ++code) {
    if (causes_by_code[code] == cause) return static_cast<std::uint8_t>(code);
  }
  return 0;
}

constexpr CloseCause cause_of_code(std::uint32_t code) {
  return code < causes_by_code.size() ? causes_by_code[code] : CloseCause::closed;
}

}  // namespace sidelong
