#pragma once

#include <optional>
#include <utility>

#include "shared/bot/sparse_grid.hpp"

namespace sidelong::search {

// What a body centred in a cell of the world would meet.
using Traits = std::uint16_t;

namespace trait {
inline constexpr Traits outside = 1;
inline constexpr Traits rock = 2;         // a solid of the ground
inline constexpr Traits depth_solid = 4;  // one of another layer, whose place is only rounded to cells
inline constexpr Traits platform = 8;
inline constexpr Traits bridge = 16;
inline constexpr Traits deadly = 32;  // or too near a depth solid to count on
inline constexpr Traits spring = 64;
inline constexpr Traits prize = 128;     // a coin or a goal
inline constexpr Traits enemy = 256;     // on its beat
inline constexpr Traits restless = 512;  // near something that moves or crumbles, so that timing matters

inline constexpr Traits wall = rock | depth_solid | bridge;
inline constexpr Traits floor = wall | platform;
}  // namespace trait

// All of a level's layers flattened to cells of the world, for a rule camera that follows or is pinned.
// It is drawn a patch at a time, as it is read.
class NavGrid {
 public:
  // With `leeway`, room is left around depth solids and hazards for a pin pressed that far to either side.
  NavGrid(const Level& level, std::optional<FixedVec> pin, Fixed leeway = {});

  const Level& level() const { return level_; }
  const std::optional<FixedVec>& pin() const { return pin_; }

  Traits at(Cell cell) {
    const Traits* traits = cells_.find(cell);
    return traits ? *traits : draw_around(cell);
  }
  bool has_floor(Cell cell) { return (at(cell - Cell{0, 1}) & trait::floor) != 0; }

  // The cells that stand for the thing.
  Area place_of(const Thing& thing) const;
  // The coins and goals that make the cell a prize.
  std::vector<ThingId> prizes_at(Cell cell);

  // The drawing done since the last call, in visits to a cell.
  int take_work() { return std::exchange(work_, 0); }

 private:
  Traits draw_around(Cell cell);
  void draw_map(const Layer& layer, const Area& patch);
  void draw_thing(const Thing& thing, const Box& reach, const Area& patch);
  void stamp(const Area& area, const Area& patch, Traits traits);
  Area to_world(const Box& box, const Layer& layer, double side_margin = 0) const;
  Area with_leeway(const Box& box, const Layer& layer) const;
  Box near_in_layer(const Area& area, const Layer& layer) const;

  const Level& level_;
  std::optional<FixedVec> pin_;
  Fixed leeway_;
  SparseGrid<Traits> cells_;
  int work_;
};

}  // namespace sidelong::search
