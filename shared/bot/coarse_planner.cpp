#include "shared/bot/coarse_planner.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

constexpr int pin_carry = 80;  // cells, from where it was pressed
constexpr int cells_to_look_for_better = 500;
constexpr int cells_to_look_before_a_drop = 150'000;
constexpr int held_pin_reach = 24;
constexpr int cost_of_pinning_in_a_jump = 25;
constexpr int band_of_pins = 24;

// Returns how far apart two pins must be to move some layer by a cell.
Cell pin_spacing_in(const Level& level, bool every_cell) {
  constexpr int widest = 4;
  Cell spacing{widest, widest};
  for (const Layer& layer : level.layers) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      const int drift = magnitude(layer.scale[axis] - one_cell).units;
      if (drift > 0) spacing[axis] = std::clamp(every_cell ? 1 : one_cell.units / drift, 1, spacing[axis]);
    }
  }
  return std::ranges::any_of(level.layers, &Layer::is_depth) ? spacing : Cell{};
}

}  // namespace

CoarsePlanner::CoarsePlanner(const std::shared_ptr<NavGrid>& following, const BotGoal& goal,
                             CoarsePlannerParams params, const Body& body,
                             const std::vector<FlightState>& starts)
    : goal_(goal),
      params_(std::move(params)),
      pin_spacing_(params_.may_pin ? pin_spacing_in(following->level(), params_.is_thorough) : Cell{}),
      towards_(goal.towards.value_or(body.position)),
      following_(following, params_.model, playing_area(following->level())),
      seen_(area_around(cell_of(body.position), 0)),
      nearest_footing_(body.position) {
  if (body.pinned && !following->pin())
    begin_pinned(body.pin, cell_of(body.position), params_.is_thorough ? Fixed{} : one_unit);
  for (const FlightState& flight : starts) {
    FloodFill& flood = pinned_ ? *pinned_ : following_;
    flood.seed(flight, add_origin({-1, flood.nav_grid().pin(), flight}));
  }
}

int CoarsePlanner::add_origin(const Origin& origin) {
  origins_.push_back(origin);
  return static_cast<int>(origins_.size()) - 1;
}

void CoarsePlanner::begin_pinned(FixedVec pin, Cell around, Fixed leeway) {
  pinned_.emplace(
      std::make_shared<NavGrid>(following_.nav_grid().level(), following_.nav_grid().forecast(), pin, leeway),
      params_.model, area_around(around, params_.is_thorough ? 3 * pin_carry : pin_carry));
}

void CoarsePlanner::consider(const FloodFill::Node& node, const Area& target, ThingId thing) {
  const bool has_way_back = params_.way_back && params_.way_back->covers(node.flight.cell);
  Rank rank = Rank::best;
  if (thing != no_thing && goal_.prefers && !goal_.prefers(thing)) rank = Rank::unpreferred;
  if (params_.way_back && !has_way_back) rank = Rank::one_way;
  if (rank <= rank_) return;
  rank_ = rank;
  cells_since_found_ = 0;
  path_ = {{}, thing, has_way_back};
  Area to = target;
  for (int index = node.origin; index >= 0; index = origins_[index].parent) {
    const Origin& origin = origins_[index];
    path_->segments.push_back({origin.pin, origin.flight, to});
    to = area_around(origin.flight.cell, 0);
  }
  std::ranges::reverse(path_->segments);
}

// A pin is released at the first floor that allows it, unless the pin is what places the objective.
bool CoarsePlanner::is_worth_the_pin(const FloodFill::Node& node, const Thing& objective) const {
  const Origin& origin = origins_[node.origin];
  const bool is_held_already = origin.parent < 0;
  if (is_held_already && params_.doubts_held_pin) return false;
  if (exits_.empty()) return true;
  return following_.nav_grid().level().layers[objective.layer].is_depth() &&
         (!is_held_already || area_around(origin.flight.cell, held_pin_reach).contains(node.flight.cell));
}

void CoarsePlanner::find_targets_at(NavGrid& nav_grid, const FloodFill::Node& node) {
  const Cell here = node.flight.cell;
  seen_ = seen_.with(here);
  if (goal_.is_target && round_ == 0 && nav_grid.has_floor(here) &&
      length(centre_of(here) - towards_) < length(nearest_footing_ - towards_)) {
    nearest_footing_ = centre_of(here);
  }
  const Cell above = here + Cell{0, 1};
  for (const Cell cell : {here, above}) {
    // A player who must stay there has to get into the cell itself.
    if (goal_.is_target && (cell == here || !goal_.stays) && goal_.is_target(nav_grid, cell))
      consider(node, {cell, cell}, goal_.thing);
    if (goal_.place && cell == cell_of(*goal_.place)) consider(node, {cell, cell}, no_thing);
    if (!goal_.wants || !(nav_grid.at(cell) & cell_flag::objective) ||
        (cell == above && !is_open(nav_grid, cell)))
      continue;
    for (const ThingId id : nav_grid.objectives_at(cell)) {
      const Thing& thing = nav_grid.level().things[id];
      if (goal_.wants(id) && (!nav_grid.pin() || is_worth_the_pin(node, thing))) {
        consider(node, nav_grid.place_of(thing).within(area_around(cell, 8)), id);
      }
    }
  }
}

void CoarsePlanner::note_pin_places(const FloodFill::Node& node) {
  NavGrid& nav_grid = following_.nav_grid();
  const bool springs = (nav_grid.at(node.flight.cell) & cell_flag::spring) != 0;
  if (pin_spacing_ == Cell{} || (!springs && !nav_grid.has_floor(node.flight.cell))) return;
  const Phase launch = springs ? phase::sprung : phase::fresh;
  for (FlightState flight{node.flight.cell, launch};
       flight.phase <= phase::risen && is_open(nav_grid, flight.cell);
       flight = {flight.cell + Cell{0, 1}, flight.phase + 2}) {
    const bool stands = flight.phase == launch;
    const Cell cell = flight.cell;
    if (std::ranges::any_of(params_.failed_pins,
                            [&](Cell pin) { return area_around(pin, 1).contains(cell); }) ||
        (flight.phase == launch + 2 && !params_.is_thorough) ||
        !noted_pins_.emplace(cell.x / pin_spacing_.x, stands ? cell.y : cell.y / pin_spacing_.y, stands)
             .second) {
      continue;
    }
    int distance = length(centre_of(cell) - towards_).floor();
    // Within a band the furthest comes first, so as not to run past a good place and double back.
    if (goal_.towards) distance += band_of_pins - 2 * (distance % band_of_pins);
    pin_places_.push({distance + (stands ? 0 : cost_of_pinning_in_a_jump), node.origin, flight});
  }
}

void CoarsePlanner::spread_following(WorkBudget& budget) {
  const std::optional<FloodFill::Node> node = following_.spread(budget);
  if (!node) return;
  find_targets_at(following_.nav_grid(), *node);
  note_pin_places(*node);
}

void CoarsePlanner::spread_pinned(WorkBudget& budget) {
  const std::optional<FloodFill::Node> node = pinned_->spread(budget);
  if (!node) return;
  find_targets_at(pinned_->nav_grid(), *node);
  const Cell cell = node->flight.cell;
  if (!following_.has_reached(cell) && is_foothold(following_.nav_grid(), cell)) exits_.push_back(*node);
}

// Gives the flood fills more cells to expand. Returns false if there are none.
bool CoarsePlanner::add_more_work() {
  // Once a one-way target is found, only what lies on this side of the drop is still of interest.
  const bool stays = rank_ == Rank::one_way && following_.has_reached(origins_.front().flight.cell);
  if (stays) exits_.clear();
  if (!exits_.empty()) {
    const FloodFill::Node exit = exits_.front();
    exits_.pop_front();
    const FlightState flight{exit.flight.cell};
    if (!following_.has_reached(flight.cell)) following_.seed(flight, add_origin({exit.origin, {}, flight}));
    return true;
  }
  if (rank_ == Rank::unpreferred) return false;
  if (!pin_places_.empty()) {
    const PinPlace place = pin_places_.top();
    pin_places_.pop();
    const FixedVec pin = centre_of(place.flight.cell);
    begin_pinned(pin, place.flight.cell, params_.is_thorough ? Fixed{} : pin_leeway);
    pinned_->seed(place.flight, add_origin({place.origin, pin, place.flight}));
    return true;
  }
  const RiskLevel risk = risk_in_round(++round_);
  if (path_ ? round_ > 1 : risk > params_.max_risk) return false;
  return following_.take_risk(risk);
}

Progress CoarsePlanner::advance(WorkBudget& budget) {
  while (budget.is_left()) {
    if (rank_ == Rank::best) return Progress::found;
    const int max_cells_to_search =
        rank_ == Rank::unpreferred ? cells_to_look_for_better : cells_to_look_before_a_drop;
    if (path_ && ++cells_since_found_ > max_cells_to_search) return Progress::found;
    if (pinned_ && pinned_->is_spreading()) {
      spread_pinned(budget);
    } else if (following_.is_spreading()) {
      spread_following(budget);
    } else if (!add_more_work()) {
      return path_ ? Progress::found : Progress::gave_up;
    }
  }
  return Progress::working;
}

}  // namespace sidelong::search
