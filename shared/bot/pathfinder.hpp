#pragma once

#include "shared/bot/key_search.hpp"
#include "shared/bot/survey.hpp"

namespace sidelong::search {

// Finds routes through one level, a slice of effort at a time. An attempt is a survey for the way, a field
// for each stretch of it, and a search for the keys. One that fails is followed by a more patient one, with
// another model of flight.
class Pathfinder {
 public:
  Pathfinder(Simulator& simulator, const Manner& manner, std::uint64_t seed);

  // The player is alive. `footing` is where they could come to rest, if they are in the air.
  void begin(const SearchState& start, BotGoal goal, std::optional<FixedVec> footing = {});
  // Goes on with the errand from another moment, such as the end of a stride.
  void go_on_from(const SearchState& start);

  Progress advance();
  const Route& route() const { return route_; }
  // The coin or goal that it is going for or failed to get to; no_thing if it saw none.
  ThingId target() const { return way_.thing; }
  bool is_one_way() const { return goal_.keeps_way_back && !way_.has_way_back; }

 private:
  FlightModel bounded(FlightModel model) const;
  void forget_way();
  Progress survey();
  Progress search();
  Progress try_again();

  Simulator& simulator_;
  Manner manner_;
  Random random_;
  std::shared_ptr<NavGrid> following_;
  std::optional<Field> way_back_;

  BotGoal goal_;
  SearchState start_;
  std::optional<FixedVec> footing_;
  int attempt_ = 0;
  std::vector<Cell> failed_pins_;

  std::optional<Survey> survey_;
  Way way_;
  Area bounds_;
  Guide guide_;
  std::optional<KeySearch> search_;
  std::optional<Route> fatal_route_;
  Route route_;
};

}  // namespace sidelong::search
