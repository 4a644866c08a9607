#pragma once

#include "shared/bot/aims.hpp"
#include "shared/bot/pathfinder.hpp"

namespace sidelong::search {

// What makes one strength differ from another.
struct BotTuning {
  Manner manner;
  Tick reaction_ticks = 0;  // to the start of a round, and after a coin at which it pauses
  int pause_percent = 0;    // of coins
};

// Flies one seat through one round. It follows a plan that always ends at rest, and meanwhile searches for
// the route that is to go on from a later point of it, the splice.
class Pilot {
 public:
  Pilot(const Observation& first, const BotTuning& bot_tuning, std::uint64_t seed);
  Pilot(const Pilot&) = delete;
  Pilot& operator=(const Pilot&) = delete;

  bool is_for(const Observation& now) const;
  Keys decide(const Observation& now, int effort);

 private:
  struct Claim {
    ThingId coin = no_thing;
    Tick tick = 0;  // at which the plan takes it
  };

  void recover(const Observation& now);
  void drop_lost_coins(const Observation& now);
  void rethink_from(Tick splice, bool keeps_goal);
  void think(const Observation& now);
  bool start_search(const Observation& now);
  void adopt(const Observation& now, const Route& route);
  bool still_works(const SearchState& start, const Run& run);
  void give_up(const Observation& now);
  bool wait(SearchState& moment, Tick ticks);
  void pass_time(const Observation& now);

  LevelPtr level_;
  BotTuning tuning_;
  Random random_;
  Effort effort_;
  Simulator simulator_;
  Aims aims_;
  SearchState from_;  // where the search starts
  Pathfinder pathfinder_;

  Plan plan_;
  std::deque<Claim> claims_;
  Tick last_tick_;
  Tick splice_ = 0;
  Tick head_start_ = 0;  // to wait at the splice, so that the search is done before its route begins
  Tick idle_until_ = 0;
  bool has_goal_ = false;
  bool is_searching_ = false;
  bool starts_at_rest_ = false;  // so the route may still be good if it comes late
};

}  // namespace sidelong::search
