#pragma once

#include "shared/bot/aims.hpp"
#include "shared/bot/pathfinder.hpp"

namespace sidelong::search {

// What makes one strength differ from another.
struct Temper {
  Manner manner;
  Tick reaction_ticks = 0;  // to the start of a round, and after a coin at which it pauses
  int pause_percent = 0;    // of coins
};

// Flies one seat through one round. It follows a plan that always ends at rest, and meanwhile searches for
// the route that is to go on from a later point of it, the splice.
class Pilot {
 public:
  Pilot(const Situation& first, const Temper& temper, std::uint64_t seed);
  Pilot(const Pilot&) = delete;
  Pilot& operator=(const Pilot&) = delete;

  bool is_for(const Situation& now) const;
  Keys decide(const Situation& now, int effort);

 private:
  struct Claim {
    ThingId coin = no_thing;
    Tick tick = 0;  // at which the plan takes it
  };

  void recover(const Situation& now);
  void drop_lost_coins(const Situation& now);
  void rethink_from(Tick splice, bool keeps_errand);
  void think(const Situation& now);
  bool start_search(const Situation& now);
  void adopt(const Situation& now, const Route& route);
  bool still_works(const Moment& start, const Run& run);
  void give_up(const Situation& now);
  bool wait(Moment& moment, Tick ticks);
  void pass_time(const Situation& now);

  LevelPtr level_;
  Temper temper_;
  Random random_;
  Effort effort_;
  Rehearsal rehearsal_;
  Aims aims_;
  Moment from_;  // where the search starts
  Pathfinder pathfinder_;

  Plan plan_;
  std::deque<Claim> claims_;
  Tick last_tick_;
  Tick splice_ = 0;
  Tick head_start_ = 0;  // to wait at the splice, so that the search is done before its route begins
  Tick idle_until_ = 0;
  bool has_errand_ = false;
  bool is_searching_ = false;
  bool starts_at_rest_ = false;  // so the route may still be good if it comes late
};

}  // namespace sidelong::search
