#pragma once

#include <functional>
#include <optional>
#include <set>

#include "shared/bot/nav_grid.hpp"

namespace sidelong::search {

// What a route is for: the nearest of the coins or goals wanted, a place, or any test of the state.
struct BotGoal {
  std::function<bool(ThingId)> wants;
  std::function<bool(ThingId)> prefers;  // worth going a little further for; empty for all
  std::optional<FixedVec> place;         // the position of a spilled coin

  std::optional<FixedVec> towards;  // pins near here are tried first; otherwise those near the start
  bool ends_round = false;          // the player need not survive afterwards
  bool keeps_way_back = false;      // targets with a way back come before one-way drops
  bool may_be_fatal = false;        // failing all else, a coin is worth a life
  bool tries_hard = false;          // search far longer, even where the flight model sees no way

  StateTest is_reached;
  std::function<bool(NavGrid&, Cell)> is_target;  // whether `is_reached` can hold in the cell
  bool stays = false;                             // `is_reached` must still hold once the player is at rest
  ThingId thing = no_thing;                       // what `is_reached` is about, if it is about one thing

  std::function<bool(const Event&)> forbids;  // events to avoid, by waiting anywhere if need be
  StateTest is_safe;                          // must hold once the player is at rest
  bool keeps_pin = false;                     // a pin that is held must stay so
  bool may_be_flung = false;                  // try once for a leap that the flight model rules out
};

// Returns the goal of touching a thing, taking a lantern, or standing on a plate or at a journey's goal.
BotGoal thing_goal(const Level& level, const SearchState& from, ThingId id);

// Returns the nearest switch that is off and not among `tried`, or no_thing.
ThingId next_switch(const Level& level, const SearchState& from, const std::set<ThingId>& tried);

BotGoal race_goal(const Level& level, bool tries_hard);

// Returns where a following camera meets the thing, or the nearest point of the level to that.
FixedVec meeting_place(const Level& level, ThingId id);
// The same, but wherever a lantern has been taken or has moved the thing.
FixedVec place_of(const Level& level, const SearchState& state, ThingId id);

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
