#include "shared/bot/flight.hpp"

namespace sidelong::search {
namespace {

constexpr int widest_chimney = 6;
constexpr int bold_leap = 3;

// Returns −1 or 1 for the side on which there is a wall, or 0.
int wall_beside(NavGrid& nav_grid, Cell cell) {
  if (nav_grid.at(cell + Cell{1, 0}) & cell_flag::wall) return 1;
  return nav_grid.at(cell - Cell{1, 0}) & cell_flag::wall ? -1 : 0;
}

bool has_wall_within_a_kick(NavGrid& nav_grid, Cell cell, int direction) {
  for (int distance = 1; distance <= widest_chimney; ++distance) {
    const CellFlags flags = nav_grid.at(cell + Cell{direction * distance, std::min(distance / 2, 2)});
    if (flags & (cell_flag::wall | cell_flag::deadly)) return (flags & cell_flag::deadly) == 0;
  }
  return false;
}

}  // namespace

Phase FlightModel::launch(NavGrid& nav_grid, Cell cell, RiskLevel risk) const {
  const CellFlags flags = nav_grid.at(cell);
  if (flags & cell_flag::spring) return phase::sprung;
  if (risk == RiskLevel::wild || nav_grid.has_floor(cell)) return phase::fresh;
  const bool bold = risk == RiskLevel::bold;
  const int wall = wall_beside(nav_grid, cell);
  if (wall != 0 && (bold || climbs_lone_walls || has_wall_within_a_kick(nav_grid, cell, -wall))) {
    return phase::fresh;
  }
  if (!bold) return phase::none;
  return nav_grid.at(cell - Cell{0, 1}) & cell_flag::enemy ? phase::fresh : last() - 2 * bold_leap;
}

std::optional<RiskLevel> risk_of_move(NavGrid& nav_grid, Cell from, Cell by) {
  CellFlags met = nav_grid.at(from + by) | (nav_grid.at(from) & (cell_flag::outside | cell_flag::rock));
  if (by.x != 0 && by.y != 0) met |= nav_grid.at(from + Cell{0, by.y});
  if (met & (cell_flag::outside | cell_flag::rock)) return std::nullopt;
  // Standing on a bridge opens the way down through it.
  const CellFlags barred = cell_flag::depth_solid | cell_flag::deadly | (by.y < 0 ? 0 : cell_flag::bridge);
  return met & barred ? RiskLevel::wild : RiskLevel::sure;
}

}  // namespace sidelong::search
