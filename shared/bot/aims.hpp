#pragma once

#include <map>

#include "shared/bot/bot_goal.hpp"
#include "shared/bot/plan.hpp"

namespace sidelong::search {

// What a bot goes for in each mode, and what it does about failing.
class Aims {
 public:
  // For a route that starts at `from`, the end of the useful part of the plan. `from` outlives the errand.
  BotGoal choose(const Observation& now, const Plan& plan, const SearchState& from);

  void note_success();
  // `target` is no_thing if no way to anything was seen. Returns whether to go back to the checkpoint.
  bool note_failure(const Observation& now, ThingId target);

 private:
  std::map<ThingId, Tick> shunned_until_;
  Tick first_failure_ = never;  // since the last success
  bool has_gone_back_ = false;
  bool is_desperate_ = false;
};

// A ghost flies to the nearest friend, who can revive it.
Keys fly_to_a_friend(const Observation& now);

}  // namespace sidelong::search
