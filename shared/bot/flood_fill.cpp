#include "shared/bot/flood_fill.hpp"

namespace sidelong::search {

FloodFill::FloodFill(std::shared_ptr<NavGrid> nav_grid, FlightModel model, Area bounds)
    : nav_grid_(std::move(nav_grid)),
      model_(model),
      bounds_(bounds.within(playing_area(nav_grid_->level()))),
      earliest_(nav_grid_->level()) {}

bool FloodFill::has_reached(Cell cell) const {
  const Earliest* earliest = earliest_.find(cell);
  return earliest && earliest->phase != phase::none;
}

void FloodFill::seed(FlightState flight, int origin) {
  if (!bounds_.contains(flight.cell)) return;
  std::uint8_t& earliest = earliest_[flight.cell].phase;
  if (flight.phase >= earliest) return;
  flight.phase = std::min(flight.phase, model_.launch(*nav_grid_, flight.cell, RiskLevel::sure));
  open_.push_back({flight, origin, earliest == phase::none});
  earliest = static_cast<std::uint8_t>(flight.phase);
}

void FloodFill::expand_with_risk(const Node& node) {
  const Cell cell = node.flight.cell;
  seed({cell, model_.launch(*nav_grid_, cell, risk_)}, node.origin);
  if (risk_ != RiskLevel::wild) {
    stuck_.push_back(node);
    return;
  }
  for (const CellMove& move : cell_moves) {
    if (risk_of_move(*nav_grid_, cell, move.by) == RiskLevel::wild) seed({cell + move.by}, node.origin);
  }
}

std::optional<FloodFill::Node> FloodFill::spread(WorkBudget& budget) {
  budget.spend_cells(1 + nav_grid_->take_work());
  if (to_retry_ > 0) {
    --to_retry_;
    expand_with_risk(stuck_.front());
    stuck_.pop_front();
    return std::nullopt;
  }
  const Node node = open_.front();
  open_.pop_front();
  const FlightState flight = node.flight;
  for (const CellMove& move : cell_moves) {
    const FlightState next{flight.cell + move.by, model_.after(flight.phase, move.by)};
    const Earliest* earliest = earliest_.find(next.cell);
    if (next.phase >= (earliest ? earliest->phase : phase::none)) continue;
    if (risk_of_move(*nav_grid_, flight.cell, move.by) == RiskLevel::sure) seed(next, node.origin);
  }
  if (!node.is_new) return std::nullopt;
  if (!nav_grid_->pin()) stuck_.push_back(node);
  return node;
}

bool FloodFill::take_risk(RiskLevel risk) {
  risk_ = risk;
  to_retry_ = stuck_.size();
  return to_retry_ > 0 && has_room();
}

}  // namespace sidelong::search
