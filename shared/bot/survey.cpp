#include "shared/bot/survey.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

constexpr int pin_carry = 80;  // cells, from where it was pressed
constexpr int cells_to_look_for_better = 500;
constexpr int cells_to_look_before_a_drop = 150'000;
constexpr int held_pin_reach = 24;
constexpr int remoteness_of_a_jump = 25;
constexpr int band_of_pins = 24;

// How far apart two pins must be to move some layer by a cell.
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

Survey::Survey(const std::shared_ptr<NavGrid>& following, const BotGoal& goal, SurveyTerms terms,
               const Body& body, const std::vector<Spot>& starts)
    : goal_(goal),
      terms_(std::move(terms)),
      pin_spacing_(terms_.may_pin ? pin_spacing_in(following->level(), terms_.is_thorough) : Cell{}),
      towards_(goal.towards.value_or(body.position)),
      following_(following, terms_.model, playing_area(following->level())),
      seen_(area_around(cell_of(body.position), 0)) {
  if (body.pinned) begin_pinned(body.pin, cell_of(body.position), terms_.is_thorough ? Fixed{} : one_unit);
  for (const Spot& spot : starts) {
    Flood& flood = pinned_ ? *pinned_ : following_;
    flood.seed(spot, add_origin({-1, flood.nav_grid().pin(), spot}));
  }
}

int Survey::add_origin(const Origin& origin) {
  origins_.push_back(origin);
  return static_cast<int>(origins_.size()) - 1;
}

void Survey::begin_pinned(FixedVec pin, Cell around, Fixed leeway) {
  pinned_.emplace(std::make_shared<NavGrid>(following_.nav_grid().level(), pin, leeway), terms_.model,
                  area_around(around, terms_.is_thorough ? 3 * pin_carry : pin_carry));
}

void Survey::consider(const Flood::Front& front, const Area& target, ThingId thing) {
  const bool has_way_back = terms_.way_back && terms_.way_back->covers(front.spot.cell);
  Rank rank = Rank::best;
  if (thing != no_thing && goal_.prefers && !goal_.prefers(thing)) rank = Rank::unpreferred;
  if (terms_.way_back && !has_way_back) rank = Rank::one_way;
  if (rank <= rank_) return;
  rank_ = rank;
  cells_since_found_ = 0;
  way_ = {{}, thing, has_way_back};
  Area to = target;
  for (int index = front.origin; index >= 0; index = origins_[index].parent) {
    const Origin& origin = origins_[index];
    way_->stretches.push_back({origin.pin, origin.spot, to});
    to = area_around(origin.spot.cell, 0);
  }
  std::ranges::reverse(way_->stretches);
}

// A pin is let go at the first floor that allows it, unless it is what places the prize.
bool Survey::is_worth_the_pin(const Flood::Front& front, const Thing& prize) const {
  const Origin& origin = origins_[front.origin];
  const bool is_held_already = origin.parent < 0;
  if (is_held_already && terms_.doubts_held_pin) return false;
  if (exits_.empty()) return true;
  return following_.nav_grid().level().layers[prize.layer].is_depth() &&
         (!is_held_already || area_around(origin.spot.cell, held_pin_reach).contains(front.spot.cell));
}

void Survey::look_around(NavGrid& nav_grid, const Flood::Front& front) {
  const Cell here = front.spot.cell;
  seen_ = seen_.with(here);
  const Cell above = here + Cell{0, 1};
  for (const Cell cell : {here, above}) {
    if (goal_.place && cell == cell_of(*goal_.place)) consider(front, {cell, cell}, no_thing);
    if (!goal_.wants || !(nav_grid.at(cell) & trait::prize) || (cell == above && !is_open(nav_grid, cell)))
      continue;
    for (const ThingId id : nav_grid.prizes_at(cell)) {
      const Thing& thing = nav_grid.level().things[id];
      if (goal_.wants(id) && (!nav_grid.pin() || is_worth_the_pin(front, thing))) {
        consider(front, nav_grid.place_of(thing).within(area_around(cell, 8)), id);
      }
    }
  }
}

void Survey::note_pin_places(const Flood::Front& front) {
  NavGrid& nav_grid = following_.nav_grid();
  const bool springs = (nav_grid.at(front.spot.cell) & trait::spring) != 0;
  if (pin_spacing_ == Cell{} || (!springs && !nav_grid.has_floor(front.spot.cell))) return;
  const Phase launch = springs ? phase::sprung : phase::fresh;
  for (Spot spot{front.spot.cell, launch}; spot.phase <= phase::risen && is_open(nav_grid, spot.cell);
       spot = {spot.cell + Cell{0, 1}, spot.phase + 2}) {
    const bool stands = spot.phase == launch;
    const Cell cell = spot.cell;
    if (std::ranges::any_of(terms_.failed_pins,
                            [&](Cell pin) { return area_around(pin, 1).contains(cell); }) ||
        (spot.phase == launch + 2 && !terms_.is_thorough) ||
        !noted_pins_.emplace(cell.x / pin_spacing_.x, stands ? cell.y : cell.y / pin_spacing_.y, stands)
             .second) {
      continue;
    }
    int distance = length(centre_of(cell) - towards_).floor();
    // Within a band the furthest comes first, so as not to run past a good place and double back.
    if (goal_.towards) distance += band_of_pins - 2 * (distance % band_of_pins);
    pin_places_.push({distance + (stands ? 0 : remoteness_of_a_jump), front.origin, spot});
  }
}

void Survey::spread_following(Effort& effort) {
  const std::optional<Flood::Front> front = following_.spread(effort);
  if (!front) return;
  look_around(following_.nav_grid(), *front);
  note_pin_places(*front);
}

void Survey::spread_pinned(Effort& effort) {
  const std::optional<Flood::Front> front = pinned_->spread(effort);
  if (!front) return;
  look_around(pinned_->nav_grid(), *front);
  const Cell cell = front->spot.cell;
  if (!following_.has_reached(cell) && is_foothold(following_.nav_grid(), cell)) exits_.push_back(*front);
}

// Finds the floods something more to do.
bool Survey::widen() {
  // With a one-way prize in hand, only what lies on this side of the drop is still of interest.
  const bool stays = rank_ == Rank::one_way && following_.has_reached(origins_.front().spot.cell);
  if (stays) exits_.clear();
  if (!exits_.empty()) {
    const Flood::Front exit = exits_.front();
    exits_.pop_front();
    const Spot spot{exit.spot.cell};
    if (!following_.has_reached(spot.cell)) following_.seed(spot, add_origin({exit.origin, {}, spot}));
    return true;
  }
  if (rank_ == Rank::unpreferred) return false;
  if (!pin_places_.empty()) {
    const PinPlace place = pin_places_.top();
    pin_places_.pop();
    const FixedVec pin = centre_of(place.spot.cell);
    begin_pinned(pin, place.spot.cell, terms_.is_thorough ? Fixed{} : pin_leeway);
    pinned_->seed(place.spot, add_origin({place.origin, pin, place.spot}));
    return true;
  }
  const RiskLevel risk = risk_in_round(++round_);
  if (way_ ? round_ > 1 : risk > terms_.max_risk) return false;
  return following_.dare(risk);
}

Progress Survey::advance(Effort& effort) {
  while (effort.is_left()) {
    if (rank_ == Rank::best) return Progress::found;
    const int patience = rank_ == Rank::unpreferred ? cells_to_look_for_better : cells_to_look_before_a_drop;
    if (way_ && ++cells_since_found_ > patience) return Progress::found;
    if (pinned_ && pinned_->is_spreading()) {
      spread_pinned(effort);
    } else if (following_.is_spreading()) {
      spread_following(effort);
    } else if (!widen()) {
      return way_ ? Progress::found : Progress::gave_up;
    }
  }
  return Progress::working;
}

}  // namespace sidelong::search
