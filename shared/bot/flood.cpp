#include "shared/bot/flood.hpp"

namespace sidelong::search {

Flood::Flood(std::shared_ptr<NavGrid> nav_grid, FlightModel model, Area bounds)
    : nav_grid_(std::move(nav_grid)),
      model_(model),
      bounds_(bounds.within(playing_area(nav_grid_->level()))),
      earliest_(nav_grid_->level()) {}

bool Flood::has_reached(Cell cell) const {
  const Earliest* earliest = earliest_.find(cell);
  return earliest && earliest->phase != phase::none;
}

void Flood::seed(Spot spot, int origin) {
  if (!bounds_.contains(spot.cell)) return;
  std::uint8_t& earliest = earliest_[spot.cell].phase;
  if (spot.phase >= earliest) return;
  spot.phase = std::min(spot.phase, model_.launch(*nav_grid_, spot.cell, RiskLevel::sure));
  open_.push_back({spot, origin, earliest == phase::none});
  earliest = static_cast<std::uint8_t>(spot.phase);
}

void Flood::go_on_boldly(const Front& front) {
  const Cell cell = front.spot.cell;
  seed({cell, model_.launch(*nav_grid_, cell, risk_)}, front.origin);
  if (risk_ != RiskLevel::wild) {
    stuck_.push_back(front);
    return;
  }
  for (const Shift& shift : shifts) {
    if (risk_to_shift(*nav_grid_, cell, shift.by) == RiskLevel::wild) seed({cell + shift.by}, front.origin);
  }
}

std::optional<Flood::Front> Flood::spread(Effort& effort) {
  effort.spend_cells(1 + nav_grid_->take_work());
  if (to_dare_ > 0) {
    --to_dare_;
    go_on_boldly(stuck_.front());
    stuck_.pop_front();
    return std::nullopt;
  }
  const Front front = open_.front();
  open_.pop_front();
  const Spot spot = front.spot;
  for (const Shift& shift : shifts) {
    const Spot next{spot.cell + shift.by, model_.after(spot.phase, shift.by)};
    const Earliest* earliest = earliest_.find(next.cell);
    if (next.phase >= (earliest ? earliest->phase : phase::none)) continue;
    if (risk_to_shift(*nav_grid_, spot.cell, shift.by) == RiskLevel::sure) seed(next, front.origin);
  }
  if (!front.is_new) return std::nullopt;
  if (!nav_grid_->pin()) stuck_.push_back(front);
  return front;
}

bool Flood::dare(RiskLevel risk) {
  risk_ = risk;
  to_dare_ = stuck_.size();
  return to_dare_ > 0 && has_room();
}

}  // namespace sidelong::search
