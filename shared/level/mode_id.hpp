#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/math/enum_table.hpp"

namespace sidelong {

// Levels, messages and replays store these numbers, so new modes go at the end.
enum class ModeId : std::uint8_t { coop, race, rush, journey, keeper };

// What a level file needs to know of a mode. Its rules are a Mode, in shared/sim.
struct ModeTraits {
  std::string_view name;  // in flags and files
  int min_rules = 1;      // the first rules version that has it
};

constexpr std::optional<ModeTraits> describe_mode(ModeId mode) {
  switch (mode) {
    case ModeId::coop:
      return ModeTraits{"coop"};
    case ModeId::race:
      return ModeTraits{"race"};
    case ModeId::rush:
      return ModeTraits{"rush"};
    case ModeId::journey:
      return ModeTraits{"journey", 2};
    case ModeId::keeper:
      return ModeTraits{"keeper", 2};
  }
  return std::nullopt;
}

inline constexpr auto all_modes = list_values<ModeId, describe_mode>();

constexpr bool is_known(ModeId mode) { return mode <= all_modes.back(); }

constexpr const ModeTraits& traits_of(ModeId mode) {
  return enum_table<ModeId, describe_mode>[static_cast<std::size_t>(mode)];
}

}  // namespace sidelong
