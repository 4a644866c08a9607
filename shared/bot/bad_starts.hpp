#pragma once

#include <vector>

#include "shared/level/level.hpp"

namespace sidelong {

// A spawn or checkpoint at which a player cannot start well.
struct BadStart {
  enum class Kind : std::uint8_t { in_solid, in_hazard, walled_in };

  Kind kind = Kind::in_solid;
  ThingId start = 0;
  std::vector<std::size_t> layers;  // the layers with the solid, the hazard or the walls
  FixedVec place;                   // the centre of the solid cell or the hazard, in its layer
};

// Checks every spawn and checkpoint, with the layers placed by a following rule camera.
std::vector<BadStart> find_bad_starts(const Level& level);

}  // namespace sidelong
