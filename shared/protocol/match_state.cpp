#include "shared/protocol/match_state.hpp"

#include <array>

#include "shared/protocol/limits.hpp"

namespace sidelong {

const LevelState& MatchState::level_state_of(PlayerId id) const {
  // Where players are isolated, the shared level state stays empty and so stands for an untouched level.
  const auto own = own_level_state.find(id);
  return own == own_level_state.end() ? shared_level_state : own->second;
}

std::string_view colour_name(std::uint8_t colour) {
  constexpr std::array<std::string_view, limits::colours> names{"Sky",  "Amber", "Mint",  "Iris",
                                                                "Rose", "Lime",  "Pearl", "Lemon"};
  return names[colour % names.size()];
}

}  // namespace sidelong
