#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "shared/bot/work_budget.hpp"
#include "shared/sim/step_player.hpp"
#include "shared/sim/world.hpp"

namespace sidelong::search {

// The keys held during each tick of a run.
using Run = std::vector<Keys>;

// Returns the keys for the tick after `tick`. Once a run has ended, only its Pin stays held.
inline Keys keys_after(const Run& run, Tick tick) {
  if (tick < std::ssize(run)) return run[tick];
  return run.empty() ? 0 : run.back() & key::pin;
}

// One player's whole state.
struct SearchState {
  Player player;
  LevelState level_state;
  Tick tick = 0;  // the last tick simulated
  PlayerId id = 0;
  // Lanterns, switches and friends need a whole world, which is slower. Its own copies of `player` and
  // `level_state` are not used.
  std::optional<World> world;
};

using StateTest = std::function<bool(const SearchState&)>;

// Whether a player who is alone in the level needs a SearchState with a world.
inline bool needs_world(const Level& level, const Mode& mode) {
  return !level.lanterns.empty() || !level.circuits.empty() || mode.keeps_together;
}

SearchState state_in(World world, PlayerId id);

// Tries keys with the real simulation, and charges the work to a budget.
class Simulator {
 public:
  // `friends` are the runs of the players in the states' worlds, by id. Without them, others hold no keys.
  Simulator(const Level& level, const Mode& mode, WorkBudget& budget,
            const std::vector<Run>* friends = nullptr)
      : level_(level), mode_(mode), budget_(budget), friends_(friends) {}

  const Level& level() const { return level_; }
  const Mode& mode() const { return mode_; }
  WorkBudget& budget() const { return budget_; }
  // Returns the last tick of the longest of the friends' runs.
  Tick friends_end() const;

  // Simulates one tick. The events returned are valid until the next step. A state with no world
  // needs `lanterns`, if the level has any.
  const Events& step(SearchState& state, Keys keys, std::span<const LanternCopy> lanterns = {});
  void play(SearchState& state, std::span<const Keys> run);

  // Returns simple keys that stop the player, alive, on a floor that stays and where `suits` holds, if given.
  std::optional<Run> come_to_rest(const SearchState& from, const StateTest& suits = {});

  // Returns a copy with only the marks that can still affect movement.
  SearchState without_coins(const SearchState& state) const;

 private:
  void step_world(SearchState& state, Keys keys);
  bool is_at_rest(const SearchState& state) const;
  void charge_for_nearby_things(const SearchState& state);

  const Level& level_;
  const Mode& mode_;
  WorkBudget& budget_;
  const std::vector<Run>* friends_;
  Events events_;
  std::uint32_t steps_ = 0;
};

inline bool is_standing(const Player& player) {
  return player.status == Status::alive && (player.hit & side::bottom) && player.body.velocity.y == Fixed{};
}

// Returns where a player on the ground would stop with no keys held.
FixedVec stopping_place(const Player& player);

}  // namespace sidelong::search
