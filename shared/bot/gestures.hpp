#pragma once

#include <vector>

#include "shared/bot/search_state.hpp"

namespace sidelong::search {

// Keys held for a few ticks: what the search chooses between.
struct Gesture {
  Keys keys = 0;
  std::uint8_t ticks = 0;
  bool lets_go_first = false;  // of jump, so as to press it again

  Keys keys_at(int tick) const {
    if (tick > 0) return keys & ~key::dash;
    return lets_go_first ? keys & ~key::jump : keys;
  }
};

// Those that can differ in what they do from here, each about `ticks` long. None holds Pin.
void list_gestures(const Level& level, const SearchState& moment, int ticks, std::vector<Gesture>& gestures);

// Equal for players who are alike enough that only one need be tried. Each `fineness` halves the tolerances.
std::uint64_t likeness_of(const Player& player, int fineness);

// Folds a value into a hash.
std::uint64_t mixed(std::uint64_t hash, std::int64_t value);

}  // namespace sidelong::search
