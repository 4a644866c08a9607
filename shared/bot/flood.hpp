#pragma once

#include <deque>

#include "shared/bot/field.hpp"

namespace sidelong::search {

// Spreads forwards through one sketch by the flight model, nearest cells first.
class Flood {
 public:
  struct Front {
    Spot spot;
    int origin = 0;  // the caller's number for the seed that it came from
    bool is_new = true;
  };

  Flood(std::shared_ptr<NavGrid> nav_grid, FlightModel model, Area bounds);

  NavGrid& nav_grid() const { return *nav_grid_; }
  bool has_reached(Cell cell) const;
  bool is_spreading() const { return (!open_.empty() || to_dare_ > 0) && has_room(); }

  void seed(Spot spot, int origin);
  // Does a cell's work, and returns the cell if it was reached by it. It is spreading.
  std::optional<Front> spread(Effort& effort);
  // Lets it go on from everywhere that it has stopped, by one more act of daring. False if it cannot.
  bool dare(RiskLevel risk);

 private:
  struct Earliest {
    std::uint8_t phase = phase::none;
  };

  bool has_room() const { return earliest_.cells_held() <= model_.max_cells; }
  void go_on_boldly(const Front& front);

  std::shared_ptr<NavGrid> nav_grid_;
  FlightModel model_;
  Area bounds_;
  SparseGrid<Earliest> earliest_;
  std::deque<Front> open_;
  std::deque<Front> stuck_;
  std::size_t to_dare_ = 0;
  RiskLevel risk_ = RiskLevel::sure;
};

}  // namespace sidelong::search
