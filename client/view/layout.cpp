#include "client/view/layout.hpp"

namespace sidelong {

std::vector<Rect> split_window(Cell window, std::size_t players, Split split) {
  Cell grid{1, 1};
  if (players == 2) grid = split == Split::stacked ? Cell{1, 2} : Cell{2, 1};
  if (players > 2) grid = {2, 2};
  const int min_gap = 2 * std::max(1, window.y / 540);
  const auto side = [&](Axis axis) {
    return grid[axis] == 1 ? window[axis] : std::max(0, window[axis] - min_gap) / 2;
  };
  const Cell size{side(Axis::x), side(Axis::y)};
  std::vector<Rect> cells;
  for (int i = 0; i < grid.x * grid.y; ++i) {
    const Cell corner{i % grid.x * (window.x - size.x), i / grid.x * (window.y - size.y)};
    cells.push_back(Rect::between(to_vec2(corner), to_vec2(corner + size)));
  }
  return cells;
}

}  // namespace sidelong
