#pragma once

#include <map>

#include "shared/bot/bot_goal.hpp"
#include "shared/bot/plan.hpp"

namespace sidelong::search {

// Chooses a bot's next goal in each mode, and decides what to do when no route is found.
class GoalSelector {
 public:
  // Returns the goal for a route that starts at `from`, the end of the useful part of the plan. `from` must
  // outlive the goal.
  BotGoal choose(const Observation& now, const Plan& plan, const SearchState& from);

  // Whether the goal last chosen is a switch, whose doors are then worth waiting for.
  bool is_after_a_switch() const { return switch_ != no_thing; }
  void note_success();
  // `target` is no_thing if no way to anything was seen. Returns whether to go back to the checkpoint.
  bool note_failure(const Observation& now, ThingId target);

 private:
  std::map<ThingId, Tick> blacklisted_until_;
  Tick first_failure_ = never;  // since the last success
  ThingId switch_ = no_thing;   // to be turned before anything else
  std::set<ThingId> tried_switches_;
  bool has_gone_back_ = false;
  bool tries_hard_ = false;
};

// Returns the keys that fly a ghost to the nearest friend, who can revive it.
Keys fly_to_a_friend(const Observation& now);

}  // namespace sidelong::search
