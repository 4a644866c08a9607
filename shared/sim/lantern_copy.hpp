#pragma once

#include <array>

#include "shared/level/limits.hpp"
#include "shared/math/tick.hpp"
#include "shared/math/vec.hpp"

namespace sidelong {

// One screen's own copy of a lantern, which places the lantern's layers for that screen's players. It trails
// a lantern that is borne on another screen, so it never depends on keys that the client cannot know.
struct LanternCopy {
  FixedVec position;
  FixedVec previous;  // a tick ago
  Tick seen = 0;      // the tick of the lantern's path that it flies towards

  bool operator==(const LanternCopy&) const = default;
};
using LanternCopies = std::array<LanternCopy, limits::lanterns>;

}  // namespace sidelong
