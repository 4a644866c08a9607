#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "shared/bot/work_budget.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong::search {

// The keys held during each tick of a run.
using Run = std::vector<Keys>;

// One player's whole state, with nobody else about.
struct SearchState {
  Player player;
  LevelState level_state;
  Tick tick = 0;  // the last tick simulated
};

// Tries keys with the real simulation, and charges the work to a budget.
class Simulator {
 public:
  Simulator(const Level& level, const Mode& mode, WorkBudget& budget)
      : level_(level), mode_(mode), budget_(budget) {}

  const Level& level() const { return level_; }
  const Mode& mode() const { return mode_; }
  WorkBudget& budget() const { return budget_; }

  // Simulates one tick. The events returned are valid until the next step.
  const Events& step(SearchState& state, Keys keys);
  void play(SearchState& state, std::span<const Keys> run);

  // Returns simple keys that stop the player, alive, on a floor that stays and where `suits` holds, if given.
  std::optional<Run> come_to_rest(const SearchState& from, const std::function<bool(Cell)>& suits = {});

  // Returns a copy with only the marks that can still affect movement.
  SearchState without_coins(const SearchState& state) const;

 private:
  bool is_at_rest(const SearchState& state) const;
  void charge_for_nearby_things(const SearchState& state);

  const Level& level_;
  const Mode& mode_;
  WorkBudget& budget_;
  Events events_;
  std::uint32_t steps_ = 0;
};

inline bool is_standing(const Player& player) {
  return player.status == Status::alive && (player.hit & side::bottom) && player.body.velocity.y == Fixed{};
}

}  // namespace sidelong::search
