#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "shared/math/vec.hpp"

namespace sidelong {

using Sides = std::uint8_t;

namespace side {
inline constexpr Sides left = 1;
inline constexpr Sides right = 2;
inline constexpr Sides top = 4;
inline constexpr Sides bottom = 8;
}  // namespace side

constexpr Sides sides_across(Axis axis) {
  return axis == Axis::x ? side::left | side::right : side::top | side::bottom;
}

constexpr Sides side_towards(Axis axis, Fixed motion) {
  if (motion == Fixed{}) return 0;
  if (axis == Axis::x) return motion < Fixed{} ? side::left : side::right;
  return motion < Fixed{} ? side::bottom : side::top;
}

// A point on the edge of a 1 × 1 body, from its centre.
struct HotSpot {
  FixedVec offset;
  Sides side = 0;
};

inline constexpr std::array<HotSpot, 8> default_hot_spots{{
    {{-half_cell, -quarter_cell}, side::left},
    {{-half_cell, quarter_cell}, side::left},
    {{half_cell, -quarter_cell}, side::right},
    {{half_cell, quarter_cell}, side::right},
    {{-quarter_cell, half_cell}, side::top},
    {{quarter_cell, half_cell}, side::top},
    {{-quarter_cell, -half_cell}, side::bottom},
    {{quarter_cell, -half_cell}, side::bottom},
}};

inline constexpr FixedVec ground_slack{one_unit, one_unit};

// Edges are half-open: a + offset falls `slack` short, or a body flush against a right wall would be
// flagged and one flush against a left wall would not.
constexpr FixedVec hot_spot_at(FixedVec centre, const HotSpot& spot, FixedVec slack = ground_slack) {
  return centre + spot.offset -
         FixedVec{spot.offset.x > Fixed{} ? slack.x : Fixed{}, spot.offset.y > Fixed{} ? slack.y : Fixed{}};
}

// Returns the sides with a hot spot in a cell for which `is_solid(Cell)` holds.
constexpr Sides test_hot_spots(FixedVec centre, const auto& is_solid, FixedVec slack = ground_slack,
                               std::span<const HotSpot> spots = default_hot_spots) {
  Sides flags = 0;
  for (const HotSpot& spot : spots) {
    if (is_solid(cell_of(hot_spot_at(centre, spot, slack)))) flags |= spot.side;
  }
  return flags;
}

constexpr FixedVec snap(FixedVec centre, Sides flags) {
  const FixedVec middle = centre_of(cell_of(centre));
  return {flags & sides_across(Axis::x) ? middle.x : centre.x,
          flags & sides_across(Axis::y) ? middle.y : centre.y};
}

}  // namespace sidelong
