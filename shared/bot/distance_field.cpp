#include "shared/bot/distance_field.hpp"

#include <cmath>

namespace sidelong::search {
namespace {

constexpr int ticks_per_cell = 5;
constexpr int ticks_to_kick_off_a_wall = 6;
constexpr int ticks_for_a_risk = 30;
constexpr int ticks_beyond_the_start = 90;
// The model is cautious, so a flight that it rules out is penalised rather than dropped.
constexpr int ticks_for_a_doubtful_flight = 45;
constexpr int ticks_for_straying = 150;

constexpr std::size_t fresh_flight = 2;
constexpr std::size_t risen_flight = 5;

std::size_t kind_of_flight(const Player& player) {
  const double speed = player.body.velocity.y.to_double();
  const double to_rise =
      speed <= 0 ? 0 : speed * (player.timers.rise + speed / rules_1.gravity.to_double() / 2);
  if (to_rise > 3.5) return to_rise > 5 ? 0 : 1;
  if ((player.hit & ~side::top) || player.timers.coyote > 1 || player.wall != 0) return fresh_flight;
  if (to_rise > 0.1) return risen_flight - std::min(static_cast<std::size_t>(to_rise + 0.9), std::size_t{3});
  const bool falls = player.body.velocity.y < -rules_1.apex_speed;
  return risen_flight + (falls ? 1 : 0) + (player.has_dash || player.is_dashing() ? 0 : 1);
}

}  // namespace

DistanceField::DistanceField(std::shared_ptr<NavGrid> nav_grid, FlightModel model, Area target,
                             std::optional<FlightState> start, Area bounds)
    : nav_grid_(std::move(nav_grid)),
      model_(model),
      target_(target),
      start_(start),
      bounds_(bounds.within(playing_area(nav_grid_->level()))),
      known_(nav_grid_->level()) {
  target.within(bounds_).for_each([&](Cell cell) {
    open_.push({0, cell, model_.last()});
    // A jump reaches half a cell higher than the model's.
    const Cell below = cell - Cell{0, 1};
    if (is_open(*nav_grid_, below)) open_.push({2 * ticks_per_cell, below, phase::risen});
  });
}

bool DistanceField::covers(Cell cell) const {
  const CellCosts* known = known_.find(cell);
  return known && known->latest >= phase::fresh;
}

void DistanceField::offer(Label label, RiskLevel risk) {
  if (model_.launch(*nav_grid_, label.cell, risk) <= label.latest) {
    if (!nav_grid_->has_floor(label.cell)) label.ticks += ticks_to_kick_off_a_wall;
    label.latest = model_.last();
  }
  if (label.latest > known_[label.cell].latest) open_.push(label);
}

void DistanceField::settle(const Label& label) {
  CellCosts& known = known_[label.cell];
  if (label.latest <= known.latest) return;
  known.latest = label.latest;
  const std::array<Phase, kinds> needed{phase::sprung,      phase::sprung + 4, phase::fresh,
                                        phase::fresh + 2,   phase::fresh + 4,  phase::risen,
                                        model_.last() - 10, model_.last() - 4};
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    if (label.latest >= needed[kind] && known.ticks[kind] == unknown) known.ticks[kind] = label.ticks;
  }
  furthest_ = std::max(furthest_, label.ticks);
  if (start_ && !from_start_ && label.cell == start_->cell && label.latest >= start_->phase) {
    from_start_ = label.ticks;
  }

  bool is_stuck = label.latest < model_.last();
  for (const CellMove& move : cell_moves) {
    const Label earlier{label.ticks + move.ticks, label.cell - move.by, model_.before(label.latest, move.by)};
    if (earlier.latest < 0 || !bounds_.contains(earlier.cell)) continue;
    if (earlier.latest <= known_[earlier.cell].latest && known_[earlier.cell].latest == model_.last())
      continue;
    const std::optional<RiskLevel> risk = risk_of_move(*nav_grid_, earlier.cell, move.by);
    if (risk == RiskLevel::sure) offer(earlier, RiskLevel::sure);
    is_stuck = is_stuck || risk == RiskLevel::wild;
  }
  if (is_stuck && start_ && !from_start_) stuck_.push_back(label);
}

void DistanceField::take_risk(const Label& label) {
  const RiskLevel risk = risk_in_round(round_);
  offer({label.ticks + ticks_for_a_risk, label.cell, label.latest}, risk);
  if (risk != RiskLevel::wild) {
    stuck_.push_back(label);
    return;
  }
  for (const CellMove& move : cell_moves) {
    const Cell earlier = label.cell - move.by;
    if (bounds_.contains(earlier) && risk_of_move(*nav_grid_, earlier, move.by) == RiskLevel::wild) {
      offer({label.ticks + ticks_for_a_risk, earlier, model_.last()}, risk);
    }
  }
}

bool DistanceField::begin_round() {
  ++round_;
  to_retry_ = from_start_ ? 0 : stuck_.size();
  return to_retry_ > 0;
}

bool DistanceField::spread(WorkBudget& budget) {
  while (budget.is_left()) {
    if (known_.cells_held() > model_.max_cells) return true;
    budget.spend_cells(1 + nav_grid_->take_work());
    if (to_retry_ > 0) {
      --to_retry_;
      take_risk(stuck_.front());
      stuck_.pop_front();
    } else if (open_.empty()) {
      if (!begin_round()) return true;
    } else {
      const Label label = open_.top();
      if (from_start_ && label.ticks > *from_start_ + ticks_beyond_the_start) return true;
      open_.pop();
      settle(label);
    }
  }
  return false;
}

int DistanceField::ticks_from(const Player& player) const {
  const Vec2 position = to_vec2(player.body.position);
  const Vec2 ahead = position + to_vec2(player.body.velocity) * 2;
  const std::size_t kind = kind_of_flight(player);
  const Cell own = cell_of(player.body.position);
  const Cell corner = cell_of(player.body.position - body_size / 2);
  double best = unknown;
  Area{corner, corner + Cell{1, 1}}.for_each([&](Cell cell) {
    const CellCosts* known = known_.find(cell);
    if (!known) return;
    const Vec2 offset = to_vec2(centre_of(cell)) - ahead;
    // A cell above that the body only grazes is no nearer than its own, unless it rises.
    const bool is_out_of_reach = cell.y > own.y && player.body.velocity.y <= Fixed{} && covers(own);
    if (is_out_of_reach) return;
    const int ticks = std::min(known->ticks[kind], known->ticks[fresh_flight] + ticks_for_a_doubtful_flight);
    best = std::min(best, ticks + 0.9 * ticks_per_cell * length(offset));
  });
  if (best < unknown) return static_cast<int>(best);
  const double distance = length(to_vec2(centre_of((target_.low + target_.high) / 2)) - position);
  return furthest_ + ticks_for_straying + static_cast<int>(distance);
}

}  // namespace sidelong::search
