#pragma once

#include "shared/bot/goal_selector.hpp"
#include "shared/bot/pathfinder.hpp"

namespace sidelong::search {

// What makes one strength differ from another.
struct BotTuning {
  SearchOptions options;
  Tick reaction_ticks = 0;  // the delay at the start of a round, and the pause after a coin
  int pause_percent = 0;    // the share of coins after which the bot pauses
};

// Controls one seat through one round. It follows a plan that always ends at rest, and meanwhile searches for
// the route that continues from a later tick of the plan, the splice.
class BotController {
 public:
  BotController(const Observation& first, const BotTuning& bot_tuning, std::uint64_t seed);
  BotController(const BotController&) = delete;
  BotController& operator=(const BotController&) = delete;

  bool is_for(const Observation& now) const;
  Keys decide(const Observation& now, int effort);

 private:
  struct Claim {
    ThingId coin = no_thing;
    Tick tick = 0;  // when the plan takes the coin
  };

  void recover(const Observation& now);
  void drop_lost_coins(const Observation& now);
  void replan_from(Tick splice, bool keeps_goal);
  void think(const Observation& now);
  bool start_search(const Observation& now);
  void add_head_start(Tick ticks);
  void adopt(const Observation& now, const Route& route);
  bool still_works(const SearchState& start, const Run& run);
  void give_up(const Observation& now);
  bool wait(SearchState& state, Tick ticks);
  void wait_or_dodge(const Observation& now);

  LevelPtr level_;
  BotTuning tuning_;
  Random random_;
  WorkBudget budget_;
  Simulator simulator_;
  GoalSelector goal_selector_;
  SearchState from_;  // where the search starts
  Pathfinder pathfinder_;

  Plan plan_;
  std::deque<Claim> claims_;
  Tick last_tick_;
  Tick splice_ = 0;
  Tick head_start_ = 0;  // a wait at the splice, so that the search ends before its route begins
  Tick idle_until_ = 0;
  bool has_goal_ = false;
  bool is_searching_ = false;
  bool starts_at_rest_ = false;  // if so, a route that is found late may still work
};

}  // namespace sidelong::search
