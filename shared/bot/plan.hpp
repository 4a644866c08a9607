#pragma once

#include <deque>

#include "shared/bot/search_state.hpp"
#include "shared/sim/observation.hpp"

namespace sidelong::search {

// Returns the state of a bot's player, with nobody else about.
SearchState observed_state(const Observation& now);

// The keys that a bot means to hold, and where each should leave it.
class Plan {
 public:
  // Whether the player is where the keys taken so far should have put them.
  bool holds(const Observation& now) const;
  void restart(const Observation& now);

  bool empty() const { return steps_.empty(); }
  Tick end() const { return tick_ + static_cast<Tick>(steps_.size()); }
  FixedVec last_position() const { return (empty() ? reached_ : steps_.back()).body.position; }
  bool passes(const Box& box) const;
  // Returns the first tick from `earliest` on at which the player stands, or else the plan's end.
  Tick next_footing(Tick earliest) const;

  // Returns the state that the plan leads to at a tick within it.
  SearchState predict(Simulator& simulator, const Observation& now, Tick tick) const;
  // Replaces the plan after `state` with `run`, and advances `state` to the new end.
  void write(Simulator& simulator, SearchState& state, std::span<const Keys> run);

  // Removes and returns the next keys. The plan must not be empty.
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
  Tick tick_ = never;  // the tick of `reached_`
};

}  // namespace sidelong::search
