#pragma once

#include <set>

#include "shared/bot/bot_goal.hpp"
#include "shared/bot/waypoints.hpp"

namespace sidelong::search {

// Turns the words of waypoints into goals for the search.
class Destinations {
 public:
  // `names` has the name of each thing, or is empty.
  Destinations(Simulator& simulator, std::span<const std::string> names)
      : simulator_(simulator), names_(names) {}

  // Returns the goal of a waypoint that goes, boards or rides. Throws Error if its words name nothing.
  BotGoal goal_of(const Waypoint& waypoint, const SearchState& from);

 private:
  bool has_name(ThingId id, const std::string& name) const;
  std::vector<ThingId> things_called(const std::vector<std::string>& words) const;
  BotGoal go_to_thing(const Waypoint& waypoint, const SearchState& from);
  BotGoal board(const Waypoint& waypoint, const SearchState& from) const;
  BotGoal ride(const SearchState& from) const;

  Simulator& simulator_;
  std::span<const std::string> names_;
  std::set<std::pair<std::size_t, ThingId>> checkpoints_visited_;  // by player
};

}  // namespace sidelong::search
