#pragma once

#include <deque>

#include "shared/bot/moment.hpp"
#include "shared/sim/situation.hpp"

namespace sidelong::search {

// The keys that a bot means to hold, and where each should leave it.
class Plan {
 public:
  // Whether the player is where the keys taken so far should have put them.
  bool holds(const Situation& now) const;
  void restart(const Situation& now);

  bool empty() const { return steps_.empty(); }
  Tick end() const { return tick_ + static_cast<Tick>(steps_.size()); }
  Vec last_position() const { return (empty() ? reached_ : steps_.back()).body.position; }
  bool passes(const Box& box) const;
  // The first tick from `earliest` on at which the player stands, or else the end.
  Tick next_footing(Tick earliest) const;

  // The moment that the plan leads to at a tick within it.
  Moment foresee(Rehearsal& rehearsal, const Situation& now, Tick tick) const;
  // Replaces all that follows the moment, which is played on to the new end.
  void write(Rehearsal& rehearsal, Moment& moment, std::span<const Keys> run);

  // The plan is not empty.
  Keys take();

 private:
  struct Step {
    Keys keys = 0;
    Body body;
    Status status = Status::alive;
    bool stands = false;
  };

  std::deque<Step> steps_;
  Step reached_;
  Tick tick_ = never;  // of `reached_`
};

}  // namespace sidelong::search
