#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "shared/bot/effort.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong::search {

// The keys held during each tick of a run.
using Run = std::vector<Keys>;

// One player's whole state, with nobody else about.
struct SearchState {
  Player player;
  LevelState level_state;
  Tick tick = 0;  // the last one made
};

// Tries keys with the real simulation, and charges for it.
class Simulator {
 public:
  Simulator(const Level& level, const Mode& mode, Effort& effort)
      : level_(level), mode_(mode), effort_(effort) {}

  const Level& level() const { return level_; }
  const Mode& mode() const { return mode_; }
  Effort& effort() const { return effort_; }

  // What happened; valid until the next step.
  const Events& step(SearchState& moment, Keys keys);
  void play(SearchState& moment, std::span<const Keys> run);

  // A simple way to a standstill, alive, on a floor that stays and where `suits` holds, if given.
  std::optional<Run> come_to_rest(const SearchState& from, const std::function<bool(Cell)>& suits = {});

  // A copy with only the marks that can still affect movement.
  SearchState without_coins(const SearchState& moment) const;

 private:
  bool is_at_rest(const SearchState& moment) const;
  void charge_for_nearby_things(const SearchState& moment);

  const Level& level_;
  const Mode& mode_;
  Effort& effort_;
  Events events_;
  std::uint32_t steps_ = 0;
};

inline bool is_standing(const Player& player) {
  return player.status == Status::alive && (player.hit & side::bottom) && player.body.velocity.y == Fixed{};
}

}  // namespace sidelong::search
