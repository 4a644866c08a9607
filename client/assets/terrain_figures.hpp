#pragma once

#include "client/assets/palette.hpp"
#include "client/assets/theme.hpp"
#include "client/canvas/shape_painter.hpp"

// Cells of terrain. Each covers the unit square, and runs on past the sides at which it is joined.
namespace sidelong {

// Which neighbours of a cell are of its own kind, as bits.
namespace joined {
inline constexpr int left = 1;
inline constexpr int right = 2;
inline constexpr int up = 4;
inline constexpr int down = 8;
inline constexpr int sides = 15;
inline constexpr int upper_corners = 48;
inline constexpr int all = 255;
inline constexpr std::array<Cell, 8> neighbours{
    {{-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
}  // namespace joined

// The unit square, pushed out by `joined_by` on the joined sides and by `open_by` on the others.
Rect cell_outline(int joins, double joined_by, double open_by);

// Its pattern repeats every two cells.
constexpr int ground_variant(ThemeId theme, int joins, Cell cell) {
  return themed(theme, joins | (cell.x & 1) << 8 | (cell.y & 1) << 9);
}
extern const Figure ground_figure;

extern const Figure platform_figure;  // themed joins

constexpr int bridge_variant(ThemeId theme, Depth depth, bool is_mirrored) {
  return themed(theme, static_cast<int>(depth) * 2 + (is_mirrored ? 1 : 0));
}
extern const Figure bridge_figure;

constexpr int depth_slab_variant(int joins, Depth depth, bool pinned, bool one_way) {
  return (joins & joined::sides) | (depth == Depth::near ? 16 : 0) | (pinned ? 32 : 0) | (one_way ? 64 : 0);
}
extern const Figure depth_slab_figure;

// Trimmings, by themed kind. Plants stand on the origin, creepers hang from it, and the rest lie round it.
inline constexpr int plant_kinds = 8;  // the first half are grass
inline constexpr int creeper_kinds = 3;
inline constexpr int stone_kinds = 4;
inline constexpr int relic_kinds = 4;
extern const Figure plant_figure;
extern const Figure creeper_figure;
extern const Figure stone_figure;
extern const Figure relic_figure;

}  // namespace sidelong
