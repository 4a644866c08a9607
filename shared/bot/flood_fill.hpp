#pragma once

#include <deque>

#include "shared/bot/distance_field.hpp"

namespace sidelong::search {

// Spreads forwards through one NavGrid by the flight model, nearest cells first.
class FloodFill {
 public:
  struct Node {
    FlightState flight;
    int origin = 0;  // the caller's number for the seed that it came from
    bool is_new = true;
  };

  FloodFill(std::shared_ptr<NavGrid> nav_grid, FlightModel model, Area bounds);

  NavGrid& nav_grid() const { return *nav_grid_; }
  bool has_reached(Cell cell) const;
  bool is_spreading() const { return (!open_.empty() || to_retry_ > 0) && has_room(); }

  void seed(FlightState flight, int origin);
  // Expands one cell, and returns it if it is newly reached. Call it only while `is_spreading`.
  std::optional<Node> spread(WorkBudget& budget);
  // Resumes from every cell where the fill stopped, taking one more risk. Returns false if it cannot.
  bool take_risk(RiskLevel risk);

 private:
  struct Earliest {
    std::uint8_t phase = phase::none;
  };

  bool has_room() const { return earliest_.cells_held() <= model_.max_cells; }
  void expand_with_risk(const Node& node);

  std::shared_ptr<NavGrid> nav_grid_;
  FlightModel model_;
  Area bounds_;
  SparseGrid<Earliest> earliest_;
  std::deque<Node> open_;
  std::deque<Node> stuck_;
  std::size_t to_retry_ = 0;
  RiskLevel risk_ = RiskLevel::sure;
};

}  // namespace sidelong::search
