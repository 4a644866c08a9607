#pragma once

#include <functional>
#include <optional>

#include "shared/bot/search_state.hpp"

namespace sidelong::search {

// What a route is for: the nearest of the coins or goals wanted, or a place.
struct BotGoal {
  std::function<bool(ThingId)> wants;
  std::function<bool(ThingId)> prefers;  // worth going a little further for; empty for all
  std::optional<FixedVec> place;         // the position of a spilled coin

  std::optional<FixedVec> towards;  // pins near here are tried first; otherwise those near the start
  bool ends_round = false;          // the player need not survive afterwards
  bool keeps_way_back = false;      // targets with a way back come before one-way drops
  bool may_be_fatal = false;        // failing all else, a coin is worth a life
  bool tries_hard = false;          // search far longer, even where the flight model sees no way
};

BotGoal race_goal(const Level& level, bool tries_hard);

// Returns where a following camera meets the thing, or the nearest point of the level to that.
FixedVec meeting_place(const Level& level, ThingId id);

// Tunes the search, and the style of the routes that it finds.
struct SearchOptions {
  bool may_pin = true;
  int dash_penalty = 0;          // the ticks that a dash must save
  int cost_weight_percent = 50;  // weight of the cost so far, against the estimate to go
  Tick rest_every = 0;           // the route stops for `rest_ticks` this often, where that is safe
  Tick rest_ticks = 0;
  Tick stride = 0;  // if set, a route may end on any static floor this much nearer
  // These bound the search's memory.
  std::size_t max_states = 500'000;
  std::size_t max_cells = 4 << 20;
};

struct Route {
  Run keys;
  std::size_t useful = 0;  // how many keys reach the goal; the others come to rest
  bool arrives = true;     // false if the route is only a stride towards the goal
};

}  // namespace sidelong::search
