#pragma once

#include <deque>

#include "shared/bot/actions.hpp"
#include "shared/bot/bot_goal.hpp"
#include "shared/bot/distance_field.hpp"
#include "shared/bot/frontier.hpp"
#include "shared/bot/hash_set.hpp"
#include "shared/bot/mark_history.hpp"
#include "shared/math/random.hpp"

namespace sidelong::search {

// Estimates the ticks to go, with a distance field for each segment of the coarse path.
struct Heuristic {
  std::deque<DistanceField> segments;
  const DistanceField* way_back = nullptr;  // if set, a route must come to rest where this covers
};

struct KeySearchParams {
  int resolution = 0;                  // higher tells more states apart and tries finer timing
  std::int64_t max_stalled_steps = 0;  // steps allowed without getting nearer
  bool pins_anywhere = false;
  std::uint64_t seed = 0;
};

// Best-first search for the keys that reach a goal, with the real simulation.
class KeySearch {
 public:
  // All reference arguments must outlive the search.
  KeySearch(Simulator& simulator, const BotGoal& goal, const SearchOptions& options,
            const Heuristic& heuristic, const KeySearchParams& params, const SearchState& start);

  Progress advance();
  const Route& route() const { return *route_; }
  // Returns a route that takes the coin, though no way was found to survive afterwards.
  std::optional<Route> fatal_route() const;
  // Returns the last segment reached by the route found or, with no route, by any state.
  std::size_t segment_reached() const { return segment_reached_; }
  // Returns the place nearest to the goal at which the player stood.
  FixedVec nearest_footing() const { return nearest_footing_; }

 private:
  using Index = Frontier::State;

  // What a SearchState with a world holds besides the player and the marks.
  struct Surroundings {
    World world;
    std::vector<DoorChange> doors;
  };
  struct State {
    Player player;
    Tick tick = 0;
    MarkHistory::Version marks = 0;
    std::shared_ptr<const Surroundings> surroundings;
    std::optional<Fixed> gap_to_mover;
    Index parent = 0;
    int cost = 0;
    Action action;              // the action that led here, as far as it was played
    std::uint16_t segment = 0;  // one past the last segment once the goal is reached
    bool pins = false;
    bool has_waited = false;
  };
  enum class ActionResult : std::uint8_t { goes_on, done, died };

  bool is_done(const State& state) const { return state.segment == heuristic_.segments.size(); }
  const DistanceField& field_of(const State& state) const;
  int ticks_to_go(const State& state) const;
  void load(const State& state);
  std::shared_ptr<const Surroundings> keep_surroundings();

  void expand(Index index);
  bool ends_stride(Index index);
  bool rests(Index index);
  void wait_for_movers(Index index);
  bool is_timed(const State& state, CellFlags near) const;
  void try_action(Index parent, Action action, int extra_cost);
  ActionResult play(State& state, Action action);
  bool reaches_goal(const Events& events) const;
  bool is_at_segment_end(const State& state) const;
  bool add(State& state, bool is_forced = false);
  void branch_at_pin(State state);
  bool finish(Index index, bool arrives);
  Route route_to(Index index) const;

  Simulator& simulator_;
  const BotGoal& goal_;
  const SearchOptions& options_;
  const Heuristic& heuristic_;
  KeySearchParams params_;
  Random random_;
  std::vector<int> ticks_after_;  // for each segment, the estimate for all later ones

  std::deque<State> states_;
  HashSet tried_;
  HashSet waited_;
  Frontier frontier_;
  std::shared_ptr<const Surroundings> loaded_;  // those that `sim_state_` was last loaded with
  SearchState sim_state_;                       // the state being simulated
  MarkHistory marks_{simulator_.level(), sim_state_.level_state};
  std::vector<Action> actions_;

  int nearest_ = 0;
  int nearest_standing_ = 0;
  FixedVec nearest_footing_;
  std::int64_t spent_when_nearest_;
  std::size_t segment_reached_ = 0;
  std::optional<Index> first_done_;
  std::optional<Route> route_;
};

}  // namespace sidelong::search
