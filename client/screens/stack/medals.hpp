#pragma once

#include "client/game/game.hpp"
#include "client/screens/widgets/level_art.hpp"
#include "client/settings/progress.hpp"

namespace sidelong {

struct Medal {
  MedalKind kind = MedalKind::time;
  std::string aim;
  bool is_earned = false;
};

// Returns the medals that a shipped level offers, once its card is read. `progress` may be null.
std::vector<Medal> medals_of(const LevelCard& card, const LevelProgress* progress);

// Returns what our seats have achieved in the round, if by now they have finished it: with their team, at a
// race's goal, or else in first place.
std::optional<LevelProgress> progress_in_round(const Game& game);

}  // namespace sidelong
