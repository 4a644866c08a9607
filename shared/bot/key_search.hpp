#pragma once

#include <deque>

#include "shared/bot/bot_goal.hpp"
#include "shared/bot/field.hpp"
#include "shared/bot/frontier.hpp"
#include "shared/bot/gestures.hpp"
#include "shared/bot/hash_set.hpp"
#include "shared/bot/mark_history.hpp"
#include "shared/math/random.hpp"

namespace sidelong::search {

// What a search steers by: a field for each stretch of the way.
struct Guide {
  std::deque<Field> stretches;
  const Field* way_back = nullptr;  // if set, a route must come to rest where this covers
};

struct SearchTerms {
  int fineness = 0;           // of the states told apart, and of the timing tried
  std::int64_t patience = 0;  // in steps without getting nearer
  bool pins_anywhere = false;
  std::uint64_t seed = 0;
};

// Best-first search for the keys that do an errand, with the real simulation.
class KeySearch {
 public:
  // All that it is given by reference outlives it.
  KeySearch(Simulator& simulator, const BotGoal& goal, const Manner& manner, const Guide& guide,
            const SearchTerms& terms, const SearchState& start);

  Progress advance();
  const Route& route() const { return *route_; }
  // One that takes the coin, though no way was found to live on after it.
  std::optional<Route> fatal_route() const;
  // The last of the guide's stretches that the route found, or else any state, has got to.
  std::size_t stretch_reached() const { return stretch_reached_; }

 private:
  using Index = Frontier::State;

  struct State {
    Player player;
    Tick tick = 0;
    MarkHistory::Version marks = 0;
    Index parent = 0;
    int cost = 0;
    Gesture gesture;            // that led here, as far as it was played
    std::uint16_t stretch = 0;  // one past the guide's last once the errand is done
    bool pins = false;
  };
  enum class Ending : std::uint8_t { goes_on, done, died };

  bool is_done(const State& state) const { return state.stretch == guide_.stretches.size(); }
  const Field& field_of(const State& state) const;
  int ticks_to_go(const State& state) const;
  void load(const State& state);

  void expand(Index index);
  bool ends_stride(Index index);
  bool rests(Index index);
  void try_gesture(Index parent, Gesture gesture, int extra_cost);
  Ending play(State& state, Gesture gesture);
  bool reaches_goal(const Events& events) const;
  bool is_at_turning_point(const State& state) const;
  bool add(const State& state, bool is_forced = false);
  void branch_at_pin(State state);
  bool finish(Index index, bool arrives);
  Route route_to(Index index) const;

  Simulator& simulator_;
  const BotGoal& goal_;
  const Manner& manner_;
  const Guide& guide_;
  SearchTerms terms_;
  Random random_;
  std::vector<int> ticks_after_;  // each stretch

  std::deque<State> states_;
  HashSet tried_;
  Frontier frontier_;
  SearchState moment_;  // being played
  MarkHistory marks_{simulator_.level(), moment_.level_state};
  std::vector<Gesture> gestures_;

  int nearest_ = 0;
  std::int64_t spent_when_nearest_;
  std::size_t stretch_reached_ = 0;
  std::optional<Index> first_done_;
  std::optional<Route> route_;
};

}  // namespace sidelong::search
