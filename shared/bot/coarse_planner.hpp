#pragma once

#include <set>

#include "shared/bot/bot_goal.hpp"
#include "shared/bot/flood_fill.hpp"

namespace sidelong::search {

// A part of a coarse path during which the rule camera follows, or stays pinned in one place.
struct PathSegment {
  std::optional<FixedVec> pin;
  FlightState from;
  Area to;
};

struct CoarsePath {
  std::vector<PathSegment> segments;
  ThingId thing = no_thing;  // the coin or goal that the path leads to
  bool has_way_back = false;
};

struct CoarsePlannerParams {
  FlightModel model;
  bool is_thorough = false;  // pin from every cell, carry the pin further and leave no leeway
  RiskLevel max_risk = RiskLevel::bold;
  std::vector<Cell> failed_pins;
  const DistanceField* way_back = nullptr;
  bool may_pin = true;
  bool doubts_held_pin = false;  // release a held pin before taking any objective
};

// Finds, by the flight model, which target to go for and where to pin on the way. It flood-fills the level
// with a following camera. When that runs out, it fills from each place where the pin could be pressed, and
// goes on from the new floors reached. When that runs out too, it takes more risk.
class CoarsePlanner {
 public:
  // `starts` are where the player is or could soon be. `goal` must outlive the planner.
  CoarsePlanner(const std::shared_ptr<NavGrid>& following, const BotGoal& goal, CoarsePlannerParams params,
                const Body& body, const std::vector<FlightState>& starts);

  Progress advance(WorkBudget& budget);
  const CoarsePath& path() const { return *path_; }
  // Returns an area that holds every cell that the path can need.
  Area bounds() const { return seen_.widened(12); }
  // For a goal with `is_target`, returns the nearest floor to it that was reached without a risk.
  FixedVec nearest_footing() const { return nearest_footing_; }

 private:
  // Where a flood fill began, and how the player gets there.
  struct Origin {
    int parent = -1;
    std::optional<FixedVec> pin;
    FlightState flight;
  };
  struct PinPlace {
    int distance_cost = 0;
    int origin = 0;
    FlightState flight;

    bool operator<(const PinPlace& other) const {
      return std::tuple(other.distance_cost, other.flight.cell.x, other.flight.cell.y) <
             std::tuple(distance_cost, flight.cell.x, flight.cell.y);
    }
  };
  enum class Rank : std::uint8_t { none, one_way, unpreferred, best };

  int add_origin(const Origin& origin);
  void begin_pinned(FixedVec pin, Cell around, Fixed leeway);
  void spread_following(WorkBudget& budget);
  void spread_pinned(WorkBudget& budget);
  bool add_more_work();
  void note_pin_places(const FloodFill::Node& node);
  bool is_worth_the_pin(const FloodFill::Node& node, const Thing& objective) const;
  void find_targets_at(NavGrid& nav_grid, const FloodFill::Node& node);
  void consider(const FloodFill::Node& node, const Area& target, ThingId thing);

  const BotGoal& goal_;
  CoarsePlannerParams params_;
  Cell pin_spacing_;  // zero if pinning changes nothing
  FixedVec towards_;
  FloodFill following_;
  std::optional<FloodFill> pinned_;
  std::vector<Origin> origins_;
  std::deque<FloodFill::Node> exits_;  // new floors that a pinned fill reached
  std::priority_queue<PinPlace> pin_places_;
  std::set<std::tuple<int, int, bool>> noted_pins_;
  Area seen_;
  FixedVec nearest_footing_;
  int round_ = 0;
  int cells_since_found_ = 0;
  Rank rank_ = Rank::none;
  std::optional<CoarsePath> path_;
};

}  // namespace sidelong::search
