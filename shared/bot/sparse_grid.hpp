#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "shared/level/level.hpp"

namespace sidelong::search {

// A rectangle of cells, with both corners included.
struct Area {
  Cell low;
  Cell high;

  bool contains(Cell cell) const {
    return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
  }
  Area widened(int by) const { return {low - Cell{by, by}, high + Cell{by, by}}; }
  Area with(Cell cell) const {
    return {{std::min(low.x, cell.x), std::min(low.y, cell.y)},
            {std::max(high.x, cell.x), std::max(high.y, cell.y)}};
  }
  Area within(const Area& other) const {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
  }

  void for_each(auto&& visit) const {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(Cell{x, y});
    }
  }
};

inline Area area_around(Cell cell, int radius) { return Area{cell, cell}.widened(radius); }

// Returns the level's cells, and the sky above them that can be jumped into.
inline Area playing_area(const Level& level) { return {{}, {level.width() - 1, level.height() + 11}}; }

// A value for each cell of a level's playing area. Memory is taken a patch at a time, so that a search costs
// what it visits and not what the level holds.
template <typename T>
class SparseGrid {
 public:
  explicit SparseGrid(const Level& level)
      : area_(playing_area(level)),
        columns_((area_.high.x >> bits) + 1),
        patches_(static_cast<std::size_t>(columns_) * ((area_.high.y >> bits) + 1)) {}

  const Area& area() const { return area_; }
  static Area patch_around(Cell cell) {
    return {{cell.x & ~mask, cell.y & ~mask}, {cell.x | mask, cell.y | mask}};
  }

  // Returns null outside the area, and where no cell of the patch has been asked for.
  const T* find(Cell cell) const {
    if (!area_.contains(cell)) return nullptr;
    const std::unique_ptr<Patch>& patch = patches_[patch_index(cell)];
    return patch ? &(*patch)[index_in_patch(cell)] : nullptr;
  }

  // The cell must be inside the area.
  T& operator[](Cell cell) {
    std::unique_ptr<Patch>& patch = patches_[patch_index(cell)];
    if (!patch) {
      patch = std::make_unique<Patch>();
      cells_held_ += patch->size();
    }
    return (*patch)[index_in_patch(cell)];
  }

  std::size_t cells_held() const { return cells_held_; }
  // Returns the cost of making and destroying the grid, in visits to a cell.
  int overhead() const { return static_cast<int>(patches_.size() / 32); }

 private:
  static constexpr int bits = 4;
  static constexpr int mask = (1 << bits) - 1;
  using Patch = std::array<T, 1 << (2 * bits)>;

  int patch_index(Cell cell) const { return (cell.y >> bits) * columns_ + (cell.x >> bits); }
  static int index_in_patch(Cell cell) { return (cell.y & mask) << bits | (cell.x & mask); }

  Area area_;
  int columns_;
  std::vector<std::unique_ptr<Patch>> patches_;
  std::size_t cells_held_ = 0;
};

}  // namespace sidelong::search
