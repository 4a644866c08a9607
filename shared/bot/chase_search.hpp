#pragma once

#include <climits>

#include "shared/bot/actions.hpp"
#include "shared/bot/distance_field.hpp"
#include "shared/bot/frontier.hpp"
#include "shared/bot/hash_set.hpp"

namespace sidelong::search {

// Something that is taken to keep its speed for a moment, and then to stop.
struct Sighting {
  FixedVec position;
  FixedVec velocity;
  Tick tick = 0;

  FixedVec at(Tick when) const;
};

// What a player in a keeper round is after, and what is after them.
struct Chase {
  enum class Aim : std::uint8_t { coin, touch, steal, approach };

  Aim aim = Aim::approach;
  Sighting target;
  std::vector<Sighting> threats;
  std::vector<FixedVec> dead_ends;  // where earlier searches found nothing better than standing
  int caution = 0;                  // the ticks that it is worth to stay a cell further from a threat
  int dash_penalty = 0;
  LanternCopy lantern;  // at the start
  std::uint8_t action_ticks = 6;
};

// A short best-first search, made anew several times a second, for a target that does not wait.
class ChaseSearch {
 public:
  // The arguments must outlive the search.
  ChaseSearch(Simulator& simulator, const DistanceField& field, const Chase& chase, const SearchState& start);

  // Returns the best keys found before the budget runs out. It tries `last_plan` first, and so keeps to a
  // plan until it sees a better one.
  Run find(std::span<const Keys> last_plan);
  // Whether the plan found neither arrives nor goes anywhere.
  bool leads_nowhere() const;

 private:
  using Index = Frontier::State;

  struct State {
    Player player;
    Tick tick = 0;
    Index parent = 0;
    Action action;
    int cost = 0;
    bool has_arrived = false;
  };

  bool try_action(Index parent, Action action, bool is_forced);
  bool play(State& state);
  bool arrives(const State& state, const Events& events) const;
  int danger(const State& state) const;
  int ticks_to_go(const State& state) const;

  Simulator& simulator_;
  const DistanceField& field_;
  const Chase& chase_;
  const SearchState& start_;
  SearchState sim_state_;
  std::vector<State> states_;
  HashSet tried_;
  Frontier frontier_;
  Index best_ = 0;
  int best_estimate_ = INT_MAX;
};

}  // namespace sidelong::search
