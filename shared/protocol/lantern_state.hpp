#pragma once

#include <optional>
#include <vector>

#include "shared/sim/lanterns.hpp"

namespace sidelong {

// A lantern at one tick, as a snapshot or a replay holds it. Times count back from that tick.
struct LanternState {
  // A path that continues a baseline's starts with this many of its points, from which the rest are
  // predicted.
  static constexpr Tick overlap = 3;

  PlayerId bearer = no_player;
  Tick bearer_age = 0;             // how long ago the bearer changed, up to Lantern::path_ticks
  std::optional<FixedVec> target;  // set while it flies with no bearer
  std::vector<FixedVec> path;      // one point a tick, ending at this one
  // The receiving screen's copy.
  Tick copy_lag = 0;
  std::optional<FixedVec> copy_position;  // set while it is off the path

  bool operator==(const LanternState&) const = default;
};

// Sets the state from the lantern at `tick`. `baseline_age` is the age of the state that it will be coded
// against, or `never`. `copy` may be null.
void describe_lantern(const Lantern& lantern, Tick tick, Tick baseline_age, const LanternCopy* copy,
                      LanternState& state);

// Brings a lantern that is known up to `known_until` forward to `tick`.
void update_lantern(Lantern& lantern, Tick known_until, const LanternState& state, Tick tick);

// Returns the receiving screen's copy of a lantern that is known up to `tick`.
LanternCopy copy_of(const Lantern& lantern, const LanternState& state, Tick tick);

}  // namespace sidelong
