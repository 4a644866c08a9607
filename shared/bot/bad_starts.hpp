#pragma once

#include <vector>

#include "shared/level/level.hpp"

namespace sidelong {

// A spawn or checkpoint at which a player cannot start well.
struct BadStart {
  enum class Kind : std::uint8_t { in_solid, in_hazard, walled_in };

  Kind kind = Kind::in_solid;
  ThingId start = 0;
  std::vector<std::size_t> layers;  // that hold the solid, the hazard or the walls
  FixedVec place;                   // the centre of the solid cell or the hazard, in its layer
};

// As a following rule camera places the layers.
std::vector<BadStart> find_bad_starts(const Level& level);

}  // namespace sidelong
