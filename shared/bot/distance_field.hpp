#pragma once

#include <queue>

#include "shared/bot/flight.hpp"
#include "shared/bot/work_budget.hpp"
#include "shared/sim/player.hpp"

namespace sidelong::search {

// How far from the middle of its cell a planned pin may be pressed.
inline constexpr Fixed pin_leeway = 0.4_cells;

// A cell, and the phase of flight in it.
struct FlightState {
  Cell cell;
  Phase phase = phase::fresh;
};

// Holds the ticks to a target from each cell near it, by the flight model. It spreads backwards from the
// target until it covers the start or, with no start, as far as it can without taking a risk.
class DistanceField {
 public:
  DistanceField(std::shared_ptr<NavGrid> nav_grid, FlightModel model, Area target,
                std::optional<FlightState> start, Area bounds);

  // Works until the budget runs out. Returns true once the field is complete.
  bool spread(WorkBudget& budget);

  NavGrid& nav_grid() const { return *nav_grid_; }
  const Area& target() const { return target_; }
  bool covers(Cell cell) const;
  int ticks_from_start() const { return from_start_.value_or(furthest_); }
  int ticks_from(const Player& player) const;

 private:
  static constexpr int unknown = 1 << 28;
  // Distances are kept for flights that can still rise 7, 5, 3, 2, 1 or no cells, and for two that are spent.
  static constexpr std::size_t kinds = 8;

  struct CellCosts {
    std::array<int, kinds> ticks{unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown};
    Phase latest = -1;  // the latest phase in which the target can be reached from here
  };
  struct Label {
    int ticks = 0;
    Cell cell;
    Phase latest = 0;

    bool operator<(const Label& other) const {
      return std::tuple(other.ticks, latest, cell.x, cell.y) <
             std::tuple(ticks, other.latest, other.cell.x, other.cell.y);
    }
  };

  void settle(const Label& label);
  void offer(Label label, RiskLevel risk);
  void take_risk(const Label& label);
  bool begin_round();

  std::shared_ptr<NavGrid> nav_grid_;
  FlightModel model_;
  Area target_;
  std::optional<FlightState> start_;
  Area bounds_;
  SparseGrid<CellCosts> known_;
  std::priority_queue<Label> open_;
  std::deque<Label> stuck_;   // cells from which going on takes more risk
  std::size_t to_retry_ = 0;  // how many of `stuck_` are left to retry in this round
  int round_ = 0;
  int furthest_ = 0;
  std::optional<int> from_start_;
};

}  // namespace sidelong::search
