#include "shared/bot/key_search.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

// Costs are in ticks.
constexpr int cost_of_a_jump = 4;
constexpr int cost_of_turning = 3;
constexpr int cost_of_an_unplanned_pin = 200;
constexpr int reward_for_a_stretch = 30;

constexpr int restless_strides = 4;  // after so many with no calm floor, any floor will do
constexpr int long_wait = 20;
constexpr int ticks_alike = 8;  // near things that move
constexpr int work_per_state = 6;
constexpr int marks_per_change = 12;  // the fixed cost of changing a mark

bool is_restless(const Field& field, const Player& player) {
  return (field.nav_grid().at(cell_of(player.body.position)) & trait::restless) != 0;
}

int cost_of(const Gesture& gesture, const Player& player, const Manner& manner) {
  const bool jumps = (gesture.keys & key::jump) && (gesture.lets_go_first || !(player.held & key::jump));
  return (jumps ? cost_of_a_jump : 0) +
         (direction_of(gesture.keys) != direction_of(player.held) ? cost_of_turning : 0) +
         (gesture.keys & key::dash ? manner.dash_reluctance * 100 / manner.haste : 0);
}

}  // namespace

KeySearch::KeySearch(Simulator& simulator, const BotGoal& goal, const Manner& manner, const Guide& guide,
                     const SearchTerms& terms, const SearchState& start)
    : simulator_(simulator),
      goal_(goal),
      manner_(manner),
      guide_(guide),
      terms_(terms),
      random_{terms.seed},
      ticks_after_(guide.stretches.size()),
      moment_(simulator.without_coins(start)),
      spent_when_nearest_(simulator.effort().spent()) {
  for (std::size_t i = ticks_after_.size() - 1; i > 0; --i) {
    ticks_after_[i - 1] = ticks_after_[i] + guide.stretches[i].ticks_from_start() + reward_for_a_stretch;
  }
  const State first{.player = start.player,
                    .tick = start.tick,
                    .pins = guide.stretches.front().nav_grid().pin().has_value()};
  nearest_ = ticks_to_go(first);
  add(first);
  branch_at_pin(first);
}

const Field& KeySearch::field_of(const State& state) const {
  return guide_.stretches[std::min<std::size_t>(state.stretch, guide_.stretches.size() - 1)];
}

int KeySearch::ticks_to_go(const State& state) const {
  if (is_done(state)) return -reward_for_a_stretch;
  return field_of(state).ticks_from(state.player) + ticks_after_[state.stretch];
}

void KeySearch::load(const State& state) {
  moment_.player = state.player;
  // Changing a mark moves those after it in memory, which is about as fast as scanning an eighth of them.
  const int changed = marks_.restore(state.marks);
  simulator_.effort().spend_marks(changed * (marks_per_change + moment_.level_state.marks.size() / 8));
  moment_.tick = state.tick;
}

bool KeySearch::add(const State& state, bool is_forced) {
  simulator_.effort().spend_cells(work_per_state + field_of(state).nav_grid().take_work());
  const Player& player = state.player;
  const std::uint64_t part = mixed(state.pins, state.stretch * 2);
  const Tick time = is_restless(field_of(state), player) ? state.tick / (ticks_alike >> terms_.fineness) : 0;
  const std::uint64_t likeness = mixed(mixed(part, time), likeness_of(player, terms_.fineness));
  if (!tried_.insert(likeness) && !is_forced) return false;

  const int to_go = ticks_to_go(state);
  if (to_go < nearest_ && !is_done(state)) {
    nearest_ = to_go;
    spent_when_nearest_ = simulator_.effort().spent();
  }
  stretch_reached_ = std::max<std::size_t>(stretch_reached_, state.stretch);
  const Cell cell = cell_of(player.body.position);
  const Cell pin = terms_.pins_anywhere ? cell_of(player.body.pin / 3) : Cell{};
  const int flight = (player.has_dash ? 2 : 0) + (player.body.velocity.y > Fixed{} ? 1 : 0);
  std::uint64_t neighbourhood = part;
  for (const int value : {cell.x, cell.y, pin.x, pin.y, flight}) neighbourhood = mixed(neighbourhood, value);
  frontier_.add(static_cast<Index>(states_.size()), to_go + state.cost * manner_.haste / 100, neighbourhood);
  states_.push_back(state);
  return true;
}

// Where the guide has the pin pressed or let go.
bool KeySearch::is_at_turning_point(const State& state) const {
  if (state.stretch + 1U >= guide_.stretches.size()) return false;
  const Field& field = field_of(state);
  const FixedVec offset = state.player.body.position - centre_of(field.target().low);
  const FixedVec tolerance =
      field.nav_grid().pin() ? FixedVec{one_cell, 3_cells} : FixedVec{pin_leeway, 0.55_cells};
  return magnitude(offset.x) <= tolerance.x && offset.y <= tolerance.y && offset.y >= -0.55_cells;
}

// Adds the state's twin, which differs in holding Pin from now on.
void KeySearch::branch_at_pin(State state) {
  if (is_at_turning_point(state)) {
    if (!field_of(state).nav_grid().pin() && state.player.body.pinned) return;
    ++state.stretch;
    state.pins = field_of(state).nav_grid().pin().has_value();
  } else if (terms_.pins_anywhere) {
    state.pins = !state.pins;
    if (state.pins) state.cost += cost_of_an_unplanned_pin;
  } else {
    return;
  }
  add(state);
}

bool KeySearch::reaches_goal(const Events& events) const {
  const Player& player = moment_.player;
  if (goal_.place &&
      Box::around(player.body.position, body_size).overlaps(Box::around(*goal_.place, coin_size))) {
    return true;
  }
  return goal_.wants && std::ranges::any_of(events, [&](const Event& event) {
           return (event.kind == EventKind::coin || event.kind == EventKind::finish) &&
                  goal_.wants(event.thing);
         });
}

// A gesture stops early where there is a new choice to make.
KeySearch::Ending KeySearch::play(State& state, Gesture gesture) {
  load(state);
  state.gesture = gesture;
  const bool was_at_turning_point = is_at_turning_point(state);
  for (int tick = 0; tick < gesture.ticks; ++tick) {
    const Events& events = simulator_.step(moment_, gesture.keys_at(tick));
    marks_.note(events);
    const bool meets_something = (moment_.player.hit & ~state.player.hit & ~side::top) != 0;
    state.player = moment_.player;
    state.tick = moment_.tick;
    state.gesture.ticks = static_cast<std::uint8_t>(tick + 1);
    if (!is_done(state) && reaches_goal(events)) return Ending::done;
    if (state.player.status != Status::alive) return Ending::died;
    if ((meets_something && tick > 0) || (!was_at_turning_point && is_at_turning_point(state))) break;
  }
  return Ending::goes_on;
}

void KeySearch::try_gesture(Index parent, Gesture gesture, int extra_cost) {
  State state = states_[parent];
  if (state.pins) gesture.keys |= key::pin;
  const Ending ending = play(state, gesture);
  if (ending == Ending::died) return;
  state.parent = parent;
  state.cost += state.gesture.ticks + extra_cost;
  state.marks = marks_.save();
  if (ending == Ending::goes_on) {
    if (add(state)) branch_at_pin(state);
    return;
  }
  const auto index = static_cast<Index>(states_.size());
  state.stretch = static_cast<std::uint16_t>(guide_.stretches.size());
  if (goal_.ends_round) {
    states_.push_back(state);
    route_ = route_to(index);
  } else if (state.player.status == Status::alive && add(state)) {
    if (!first_done_) first_done_ = index;
    finish(index, true);
  }
}

Route KeySearch::route_to(Index index) const {
  Route route;
  std::size_t afterwards = 0;
  for (; states_[index].gesture.ticks > 0; index = states_[index].parent) {
    const Gesture& gesture = states_[index].gesture;
    for (int tick = gesture.ticks - 1; tick >= 0; --tick) route.keys.push_back(gesture.keys_at(tick));
    if (is_done(states_[states_[index].parent])) afterwards = route.keys.size();
  }
  std::ranges::reverse(route.keys);
  route.useful = route.keys.size() - afterwards;
  return route;
}

std::optional<Route> KeySearch::fatal_route() const {
  return first_done_ ? std::optional(route_to(*first_done_)) : std::nullopt;
}

bool KeySearch::finish(Index index, bool arrives) {
  load(states_[index]);
  const std::optional<Run> landing = simulator_.come_to_rest(
      moment_, [&](Cell cell) { return !arrives || !guide_.way_back || guide_.way_back->covers(cell); });
  if (!landing) return false;
  route_ = route_to(index);
  route_->keys.insert(route_->keys.end(), landing->begin(), landing->end());
  route_->arrives = arrives;
  stretch_reached_ = states_[index].stretch;
  return true;
}

// A stride never ends pinned, so no pin is pressed until it is known to lead somewhere.
bool KeySearch::ends_stride(Index index) {
  const State& state = states_[index];
  if (manner_.stride == 0 || state.pins || state.player.body.pinned || !is_standing(state.player))
    return false;
  const Tick stride = manner_.stride * (is_restless(field_of(state), state.player) ? restless_strides : 1);
  return ticks_to_go(state) <= ticks_to_go(states_.front()) - stride &&
         field_of(state).covers(cell_of(state.player.body.position)) && finish(index, false);
}

bool KeySearch::rests(Index index) {
  State state = states_[index];
  if (manner_.rest_every == 0 || !is_standing(state.player) || is_done(state)) return false;
  // Each period's rest is taken at the first floor in it.
  Index earlier = state.parent;
  while (earlier > 0 && !is_standing(states_[earlier].player)) earlier = states_[earlier].parent;
  if (states_[earlier].tick / manner_.rest_every == state.tick / manner_.rest_every) return false;
  const Gesture rest{state.pins ? key::pin : Keys{}, static_cast<std::uint8_t>(manner_.rest_ticks)};
  if (play(state, rest) != Ending::goes_on || !is_standing(state.player)) return false;
  if (is_restless(field_of(state), state.player)) return false;
  state.parent = index;
  state.marks = marks_.save();
  return add(state, true);
}

void KeySearch::expand(Index index) {
  const State& state = states_[index];
  if (is_done(state) ? is_standing(state.player) && finish(index, true) : ends_stride(index)) return;
  if (rests(index)) return;
  load(state);
  const int ticks = random_.between(std::max(5 - 2 * terms_.fineness, 1), 7);
  list_gestures(simulator_.level(), moment_, ticks, gestures_);
  if (is_standing(state.player) && is_restless(field_of(state), state.player))
    gestures_.push_back({0, long_wait});
  for (const Gesture& gesture : gestures_) {
    if (!route_) try_gesture(index, gesture, cost_of(gesture, state.player, manner_));
  }
}

Progress KeySearch::advance() {
  while (!route_ && simulator_.effort().is_left()) {
    const std::optional<Index> next = frontier_.take();
    const bool is_stalled = simulator_.effort().spent() - spent_when_nearest_ > terms_.patience;
    if (!next || is_stalled || states_.size() > manner_.max_states) {
      return Progress::gave_up;
    }
    expand(*next);
  }
  return route_ ? Progress::found : Progress::working;
}

}  // namespace sidelong::search
