#pragma once

#include "client/assets/palette.hpp"
#include "client/assets/theme.hpp"
#include "client/canvas/shape_painter.hpp"

// The figures of terrain cells. Each covers the unit square, and extends past the sides where it joins a
// neighbour.
namespace sidelong {

// The bits of a `joins` mask, which says which of a cell's neighbours are the same kind of tile.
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

// Returns the unit square, extended by `joined_by` on the joined sides and by `open_by` on the others.
Rect cell_outline(int joins, double joined_by, double open_by);

// Returns the variant of ground_figure for a cell. The ground's pattern repeats every two cells.
constexpr int ground_variant(ThemeId theme, int joins, Cell cell) {
  return themed(theme, joins | (cell.x & 1) << 8 | (cell.y & 1) << 9);
}
extern const Figure ground_figure;

extern const Figure platform_figure;  // variant: themed(theme, joins)

constexpr int bridge_variant(ThemeId theme, Depth depth, bool is_mirrored) {
  return themed(theme, static_cast<int>(depth) * 2 + (is_mirrored ? 1 : 0));
}
extern const Figure bridge_figure;

constexpr int depth_slab_variant(int joins, Depth depth, bool pinned, bool one_way) {
  return (joins & joined::sides) | (depth == Depth::near ? 16 : 0) | (pinned ? 32 : 0) | (one_way ? 64 : 0);
}
extern const Figure depth_slab_figure;

// Decorations, whose variant is themed(theme, kind). Plants stand on the origin, creepers hang from it, and
// the rest are centred on it.
inline constexpr int plant_kinds = 8;  // the first half of the kinds are grass
inline constexpr int creeper_kinds = 3;
inline constexpr int stone_kinds = 4;
inline constexpr int relic_kinds = 4;
extern const Figure plant_figure;
extern const Figure creeper_figure;
extern const Figure stone_figure;
extern const Figure relic_figure;

}  // namespace sidelong
