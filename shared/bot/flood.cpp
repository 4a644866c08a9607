#include "shared/bot/flood.hpp"

namespace sidelong::search {

Flood::Flood(std::shared_ptr<Sketch> sketch, FlightModel model, Area bounds)
    : sketch_(std::move(sketch)),
      model_(model),
      bounds_(bounds.within(playing_area(sketch_->level()))),
      earliest_(sketch_->level()) {}

bool Flood::has_reached(Cell cell) const {
  const Earliest* earliest = earliest_.find(cell);
  return earliest && earliest->phase != phase::none;
}

void Flood::seed(Spot spot, int origin) {
  if (!bounds_.contains(spot.cell)) return;
  std::uint8_t& earliest = earliest_[spot.cell].phase;
  if (spot.phase >= earliest) return;
  spot.phase = std::min(spot.phase, model_.launch(*sketch_, spot.cell, Daring::sure));
  open_.push_back({spot, origin, earliest == phase::none});
  earliest = static_cast<std::uint8_t>(spot.phase);
}

void Flood::go_on_boldly(const Front& front) {
  const Cell cell = front.spot.cell;
  seed({cell, model_.launch(*sketch_, cell, daring_)}, front.origin);
  if (daring_ != Daring::wild) {
    stuck_.push_back(front);
    return;
  }
  for (const Shift& shift : shifts) {
    if (daring_to_shift(*sketch_, cell, shift.by) == Daring::wild) seed({cell + shift.by}, front.origin);
  }
}

std::optional<Flood::Front> Flood::spread(Effort& effort) {
  effort.spend_cells(1 + sketch_->take_work());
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
    if (daring_to_shift(*sketch_, spot.cell, shift.by) == Daring::sure) seed(next, front.origin);
  }
  if (!front.is_new) return std::nullopt;
  if (!sketch_->pin()) stuck_.push_back(front);
  return front;
}

bool Flood::dare(Daring daring) {
  daring_ = daring;
  to_dare_ = stuck_.size();
  return to_dare_ > 0 && has_room();
}

}  // namespace sidelong::search
