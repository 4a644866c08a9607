#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/sim/level_state.hpp"

namespace sidelong::search {

// The versions of a LevelState that a search has seen, as a tree of single changes. Making a version or
// switching to another costs only the marks in which they differ.
class MarkHistory {
 public:
  using Version = std::uint32_t;

  // Version 0 is `working` as it is now. The simulation runs on `working`, which outlives the history.
  MarkHistory(const Level& level, LevelState& working) : level_(level), working_(working), saved_(working) {}

  // Call after each step: the events name the things whose marks may have changed.
  void note(const Events& events);
  // Saves the working state, leaving out coins, which do not affect movement.
  Version save();
  // Sets the working state to a version. Returns how many marks it changed.
  int restore(Version version);

 private:
  struct Change {
    Version parent = 0;
    Mark mark;
    std::optional<Mark> replaced;
  };

  const Level& level_;
  LevelState& working_;
  LevelState saved_;  // the state at `version_`
  Version version_ = 0;
  std::vector<ThingId> touched_;    // things changed since `version_`
  std::vector<Change> changes_{1};  // indexed by the version that each makes
};

}  // namespace sidelong::search
