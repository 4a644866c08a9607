#pragma once

#include <algorithm>

#include "shared/math/vec.hpp"

namespace sidelong {

// A box includes its low edges and not its high ones, like a cell, so boxes that only abut do not overlap.
struct Box {
  FixedVec low;
  FixedVec high;

  static constexpr Box around(FixedVec centre, FixedVec size) {
    return {centre - size / 2, centre + size / 2};
  }

  constexpr FixedVec size() const { return high - low; }
  constexpr FixedVec centre() const { return low + size() / 2; }
  constexpr Box moved(FixedVec by) const { return {low + by, high + by}; }

  constexpr bool overlaps(const Box& b) const {
    return low.x < b.high.x && b.low.x < high.x && low.y < b.high.y && b.low.y < high.y;
  }

  constexpr Box joined(const Box& b) const {
    return {{std::min(low.x, b.low.x), std::min(low.y, b.low.y)},
            {std::max(high.x, b.high.x), std::max(high.y, b.high.y)}};
  }

  constexpr bool operator==(const Box&) const = default;
};

}  // namespace sidelong
