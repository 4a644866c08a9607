#pragma once

#include <vector>

#include "shared/math/vec.hpp"

namespace sidelong {

// Holds one value for each cell, with (0, 0) at the bottom left. Cells outside read as T{}.
template <typename T>
struct Grid {
  int width = 0;
  int height = 0;
  std::vector<T> values;  // row by row, from the bottom

  static Grid sized(int width, int height) {
    return {width, height, std::vector<T>(static_cast<std::size_t>(width) * height)};
  }

  bool contains(Cell cell) const { return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height; }
  T at(Cell cell) const { return contains(cell) ? values[index_of(cell)] : T{}; }
  // The cell must be inside the grid.
  void set(Cell cell, T value) { values[index_of(cell)] = value; }
  std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * width + cell.x; }

  bool operator==(const Grid&) const = default;
};

}  // namespace sidelong
