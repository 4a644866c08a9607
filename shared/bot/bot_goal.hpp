#pragma once

#include <functional>
#include <optional>

#include "shared/bot/search_state.hpp"

namespace sidelong::search {

// What a route is for: the nearest of the coins or goals wanted, or a place.
struct BotGoal {
  std::function<bool(ThingId)> wants;
  std::function<bool(ThingId)> prefers;  // worth going a little further for; empty for all
  std::optional<FixedVec> place;         // of a spilled coin

  std::optional<FixedVec> towards;  // pins near here are tried first; otherwise those near the start
  bool ends_round = false;          // so what becomes of the player afterwards does not matter
  bool keeps_way_back = false;      // what can be returned from comes before one-way drops
  bool may_be_fatal = false;        // failing all else, a coin is worth a life
  bool tries_hard = false;          // for far longer, and even where the flight model sees no way
};

BotGoal race_goal(const Level& level, bool tries_hard);

// Where a following camera meets the thing, or the nearest point of the level to that.
FixedVec meeting_place(const Level& level, ThingId id);

// How a route is run.
struct Manner {
  bool may_pin = true;
  int dash_reluctance = 0;  // in ticks that a dash must save
  int haste = 50;           // how much a route's length counts beside nearing its end, in percent
  Tick rest_every = 0;      // it stops for `rest_ticks` this often, where that is safe
  Tick rest_ticks = 0;
  Tick stride = 0;  // if set, a route may end on any calm floor that is this much nearer
  // These bound its memory.
  std::size_t max_states = 500'000;
  std::size_t max_cells = 4 << 20;
};

struct Route {
  Run keys;
  std::size_t useful = 0;  // how many of them do the errand; the others come to rest
  bool arrives = true;     // or it is only a stride on the way
};

}  // namespace sidelong::search
