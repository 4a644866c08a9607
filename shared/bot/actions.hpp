#pragma once

#include <vector>

#include "shared/bot/search_state.hpp"

namespace sidelong::search {

// Keys held for a few ticks: what the search chooses between.
struct Action {
  Keys keys = 0;
  std::uint8_t ticks = 0;
  bool lets_go_first = false;  // releases jump for a tick, so as to press it again

  Keys keys_at(int tick) const {
    if (tick > 0) return keys & ~key::dash;
    return lets_go_first ? keys & ~key::jump : keys;
  }
};

// Lists the actions that can have different results from this state, each about `ticks` long. None holds Pin.
void list_actions(const Level& level, const SearchState& state, int ticks, std::vector<Action>& actions);

// Returns a hash that is equal for players so alike that only one need be tried. Each step of `resolution`
// halves the tolerances.
std::uint64_t similarity_hash(const Player& player, int resolution);

// Folds a value into a hash.
std::uint64_t hash_combine(std::uint64_t hash, std::int64_t value);

}  // namespace sidelong::search
