#pragma once

#include "shared/math/random.hpp"
#include "shared/math/vec.hpp"

namespace sidelong {

// Returns a random generator seeded by a position, so scenery needs no storage and is the same in every
// viewport.
constexpr Random random_at(Cell place, int salt = 0) {
  Random random{static_cast<std::uint64_t>(place.x) * 0x1F123BB5 +
                static_cast<std::uint64_t>(place.y) * 0x5F356495D1 +
                static_cast<std::uint64_t>(salt) * 0x2545F4914F6CDD1D};
  return {random.next()};
}

}  // namespace sidelong
