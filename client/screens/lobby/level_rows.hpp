#pragma once

#include "client/screens/lobby/level_grid.hpp"

// Draws the level picker's rows: cards in a grid, or a world on the journey's map.
namespace sidelong {

inline constexpr std::size_t grid_columns = 3;
inline constexpr std::size_t grid_rows = 3;
inline constexpr std::size_t map_columns = 7;
inline constexpr std::size_t map_rows = 4;

struct RowContext {
  ScreenStack& stack;
  Ui& ui;
  CardPtr selected;
  Colour cursor;
  bool may_load = true;  // one level is loaded a frame, so that the cursor stays quick
};

// Returns the column that was clicked, if one was.
std::optional<std::size_t> show_level_row(RowContext& context, const LevelPage& page, std::size_t row,
                                          const Rect& band);

}  // namespace sidelong
