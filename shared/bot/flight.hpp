#pragma once

#include "shared/bot/nav_grid.hpp"

// A rough model of movement from cell to cell, which tells the search where to look. It proves nothing.
namespace sidelong::search {

// How far a flight has gone: two for each cell risen or crossed, less one for each cell fallen. An earlier
// phase can do all that a later one can.
using Phase = int;

namespace phase {
inline constexpr Phase sprung = 0;
inline constexpr Phase fresh = 8;
inline constexpr Phase risen = 14;  // no more height to gain
inline constexpr Phase none = 127;
}  // namespace phase

struct CellMove {
  Cell by;
  int ticks = 0;
};

inline constexpr std::array<CellMove, 6> cell_moves{
    {{{1, 0}, 5}, {{-1, 0}, 5}, {{0, 1}, 5}, {{1, 1}, 7}, {{-1, 1}, 7}, {{0, -1}, 3}}};

// How much the model assumes. Each level is tried only when those before it lead nowhere.
enum class RiskLevel : std::uint8_t {
  sure,  // floors, springs, and walls that face each other
  bold,  // a lone wall, an enemy's head, a longer leap
  wild,  // a jump in mid-air; a way through hazards and depth layers
};

constexpr RiskLevel risk_in_round(int round) {
  if (round == 0) return RiskLevel::sure;
  return round <= 2 ? RiskLevel::bold : RiskLevel::wild;
}

struct FlightModel {
  int leap = 10;  // cells crossed before the fall
  bool climbs_lone_walls = false;
  std::size_t max_cells = 0;  // a flood fill or distance field stops at this size

  Phase last() const { return phase::fresh + 2 * leap; }

  // Returns the phase after the move, or `none` if the move cannot be made.
  Phase after(Phase before, Cell by) const {
    if (by.y < 0) return std::max(before - 1, phase::risen);
    return before + 2 <= (by.y > 0 ? phase::risen : last()) ? before + 2 : phase::none;
  }

  // Returns the latest phase from which the move ends no later than `allowed`; negative if there is none.
  Phase before(Phase allowed, Cell by) const {
    if (by.y < 0) return allowed < phase::risen ? -1 : std::min(allowed + 1, last());
    return std::min(allowed, by.y > 0 ? phase::risen : last()) - 2;
  }

  // Returns the phase in which a new flight can start from the cell, or `none`.
  Phase launch(NavGrid& nav_grid, Cell cell, RiskLevel risk) const;
};

// Returns the risk of moving from the cell, or nothing where rock is in the way.
std::optional<RiskLevel> risk_of_move(NavGrid& nav_grid, Cell from, Cell by);

inline bool is_open(NavGrid& nav_grid, Cell cell) {
  return (nav_grid.at(cell) & (cell_flag::outside | cell_flag::wall | cell_flag::deadly)) == 0;
}

inline bool is_foothold(NavGrid& nav_grid, Cell cell) {
  return is_open(nav_grid, cell) && nav_grid.has_floor(cell);
}

}  // namespace sidelong::search
