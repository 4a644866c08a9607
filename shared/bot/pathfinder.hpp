#pragma once

#include "shared/bot/coarse_planner.hpp"
#include "shared/bot/key_search.hpp"

namespace sidelong::search {

struct Attempt {
  FlightModel model;
  RiskLevel risk = RiskLevel::bold;
  KeySearchParams params;
};

// Finds routes through one level, a slice of the budget at a time. An attempt is a coarse path, a distance
// field for each of its segments, and a search for the keys. A failed attempt is followed by a longer one,
// with another flight model.
class Pathfinder {
 public:
  Pathfinder(Simulator& simulator, const SearchOptions& options, std::uint64_t seed);

  // Starts a search for a living player. `footing` is where they could come to rest, if they are in the air.
  void begin(const SearchState& start, BotGoal goal, std::optional<FixedVec> footing = {});
  // Continues towards the same goal from another state, such as the end of a stride.
  void resume_from(const SearchState& start);

  Progress advance();
  const Route& route() const { return route_; }
  // Returns the coin or goal that the search is going for or failed to reach; no_thing if it saw none.
  ThingId target() const { return path_.thing; }
  // After a failure, returns how near to the goal the player could stand.
  FixedVec nearest_footing() const { return nearest_footing_; }
  bool is_one_way() const { return goal_.keeps_way_back && !path_.has_way_back; }

 private:
  const Attempt& attempt() const;
  void update_nav_grid(const SearchState& start);
  FlightModel bounded(FlightModel model) const;
  void forget_path();
  Progress plan_coarse_path();
  Progress search();
  Progress try_again();

  Simulator& simulator_;
  SearchOptions options_;
  Random random_;
  std::shared_ptr<NavGrid> following_;
  std::optional<DistanceField> way_back_;

  BotGoal goal_;
  SearchState start_;
  std::optional<FixedVec> footing_;
  int attempt_ = 0;
  FixedVec nearest_footing_;
  std::vector<Cell> failed_pins_;

  std::optional<CoarsePlanner> planner_;
  CoarsePath path_;
  Area bounds_;
  Heuristic heuristic_;
  std::optional<KeySearch> search_;
  std::optional<Route> fatal_route_;
  Route route_;
};

}  // namespace sidelong::search
