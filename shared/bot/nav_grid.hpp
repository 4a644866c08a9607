#pragma once

#include <optional>
#include <utility>

#include "shared/bot/mover_forecast.hpp"
#include "shared/bot/sparse_grid.hpp"

namespace sidelong::search {

// Flags for what a body centred in a cell of the world would meet.
using CellFlags = std::uint16_t;

namespace cell_flag {
inline constexpr CellFlags outside = 1;
inline constexpr CellFlags rock = 2;         // a solid of the ground
inline constexpr CellFlags depth_solid = 4;  // a solid of another layer, whose place is rounded to cells
inline constexpr CellFlags platform = 8;
inline constexpr CellFlags bridge = 16;
inline constexpr CellFlags deadly = 32;  // also set too near a depth solid to count on
inline constexpr CellFlags spring = 64;
inline constexpr CellFlags objective = 128;    // a coin or a goal
inline constexpr CellFlags enemy = 256;        // on an enemy's patrol
inline constexpr CellFlags dynamic = 512;      // near something that moves or crumbles, so timing matters
inline constexpr CellFlags swept = 1024;       // the top of a mover passes through it
inline constexpr CellFlags near_mover = 2048;  // a mover that comes by is worth waiting for here

inline constexpr CellFlags wall = rock | depth_solid | bridge;
inline constexpr CellFlags floor = wall | platform | swept;
}  // namespace cell_flag

// All of a level's layers flattened to cells of the world, for a rule camera that follows or is pinned.
// It is built a patch at a time, as it is read.
class NavGrid {
 public:
  // With `leeway`, room is left around depth solids and hazards for a pin pressed that far to either side.
  NavGrid(const Level& level, MoverForecast forecast, std::optional<FixedVec> pin, Fixed leeway = {});

  const Level& level() const { return level_; }
  const std::optional<FixedVec>& pin() const { return pin_; }
  const MoverForecast& forecast() const { return forecast_; }

  CellFlags at(Cell cell) {
    const CellFlags* flags = cells_.find(cell);
    return flags ? *flags : build_patch_around(cell);
  }
  bool has_floor(Cell cell) { return (at(cell - Cell{0, 1}) & cell_flag::floor) != 0; }
  // Whether the first floor below the cell is there only while a mover passes.
  bool is_over_swept_floor(Cell cell);
  // Whether the cell is a floor because of this mover, or could be as it passes.
  bool is_floor_of(MoverId mover, Cell cell);

  // Returns the cells that stand for the thing.
  Area place_of(const Thing& thing) const;
  // Returns the coins and goals that give the cell its `objective` flag.
  std::vector<ThingId> objectives_at(Cell cell);

  // Returns the work done on building since the last call, in visits to a cell.
  int take_work() { return std::exchange(work_, 0); }

 private:
  CellFlags build_patch_around(Cell cell);
  void for_each_run(const Layer& layer, FixedVec offset, const Area& area, auto&& visit);
  void stamp_map(const Layer& layer, FixedVec offset, const Area& patch);
  void stamp_layer(MoverId index, const Area& patch);
  void stamp_mover(ThingId id, const Area& patch);
  void stamp_sweep(const Box& box, const Area& patch);
  FixedVec final_offset(std::size_t layer) const;
  void stamp_thing(const Thing& thing, const Box& reach, const Area& patch);
  void stamp(const Area& area, const Area& patch, CellFlags flags);
  Area to_world(const Box& box, const Layer& layer, double side_margin = 0) const;
  Area with_leeway(const Box& box, const Layer& layer) const;
  Box near_in_layer(const Area& area, const Layer& layer) const;

  const Level& level_;
  MoverForecast forecast_;
  std::optional<FixedVec> pin_;
  Fixed leeway_;
  SparseGrid<CellFlags> cells_;
  int work_;
};

}  // namespace sidelong::search
