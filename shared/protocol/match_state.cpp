#include "shared/protocol/match_state.hpp"

#include <algorithm>
#include <array>

#include "shared/protocol/limits.hpp"

namespace sidelong {

const LevelState& MatchState::level_state_of(PlayerId id) const {
  // Where players are isolated, the shared level state stays empty and so stands for an untouched level.
  const auto own = own_level_state.find(id);
  return own == own_level_state.end() ? shared_level_state : own->second;
}

bool MatchState::add_door(const DoorChange& change) {
  return (mode_of(round.mode).isolates_players ? own_level_state[change.owner] : shared_level_state)
      .add_door(change);
}

std::string_view colour_name(std::uint8_t colour) {
  constexpr std::array<std::string_view, limits::colours> names{"Sky",  "Amber", "Mint",  "Iris",
                                                                "Rose", "Lime",  "Pearl", "Lemon"};
  return names[colour % names.size()];
}

const Results::Row* cup_winner(const Round& round, const Results& results) {
  const auto leader = std::ranges::max_element(results.rows, {}, &Results::Row::tally);
  if (round.cup_target == 0 || leader == results.rows.end() || leader->tally < round.cup_target)
    return nullptr;
  return std::ranges::count(results.rows, leader->tally, &Results::Row::tally) == 1 ? &*leader : nullptr;
}

}  // namespace sidelong
