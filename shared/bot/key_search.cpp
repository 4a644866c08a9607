#include "shared/bot/key_search.hpp"

#include <algorithm>
#include <utility>

namespace sidelong::search {
namespace {

// Costs are in ticks.
constexpr int cost_of_a_jump = 4;
constexpr int cost_of_turning = 3;
constexpr int cost_of_an_unplanned_pin = 200;
constexpr int cost_of_a_cell_from_a_mover = 20;
constexpr int reward_for_a_segment = 30;

constexpr int dynamic_strides = 4;  // after this many with no static floor, any floor will do
constexpr int long_wait = 20;
constexpr int waits_in_a_row = 24;
constexpr int cost_of_a_wait = 3;  // low, since a mover may take long to come
constexpr int ticks_in_a_neighbourhood = 32;
constexpr int ticks_alike = 8;  // near moving things, states this close in time count as one
constexpr int work_per_state = 6;
constexpr int work_per_world = 12;
constexpr int marks_per_change = 12;  // the fixed cost of changing a mark

bool is_in_dynamic_cell(const DistanceField& field, const Player& player) {
  return (field.nav_grid().at(cell_of(player.body.position)) & cell_flag::dynamic) != 0;
}

int cost_of(const Action& action, const Player& player, const SearchOptions& options) {
  const bool jumps = (action.keys & key::jump) && (action.lets_go_first || !(player.held & key::jump));
  return (jumps ? cost_of_a_jump : 0) +
         (direction_of(action.keys) != direction_of(player.held) ? cost_of_turning : 0) +
         (action.keys & key::dash ? options.dash_penalty * 100 / options.cost_weight_percent : 0);
}

}  // namespace

KeySearch::KeySearch(Simulator& simulator, const BotGoal& goal, const SearchOptions& options,
                     const Heuristic& heuristic, const KeySearchParams& params, const SearchState& start)
    : simulator_(simulator),
      goal_(goal),
      options_(options),
      heuristic_(heuristic),
      params_(params),
      random_{params.seed},
      ticks_after_(heuristic.segments.size()),
      sim_state_(simulator.without_coins(start)),
      spent_when_nearest_(simulator.budget().spent()) {
  for (std::size_t i = ticks_after_.size() - 1; i > 0; --i) {
    ticks_after_[i - 1] = ticks_after_[i] + heuristic.segments[i].ticks_from_start() + reward_for_a_segment;
  }
  State first{.player = start.player,
              .tick = start.tick,
              .pins = heuristic.segments.front().nav_grid().pin().has_value()};
  nearest_ = nearest_standing_ = ticks_to_go(first);
  nearest_footing_ = start.player.body.position;
  add(first);
  branch_at_pin(first);
}

const DistanceField& KeySearch::field_of(const State& state) const {
  return heuristic_.segments[std::min<std::size_t>(state.segment, heuristic_.segments.size() - 1)];
}

int KeySearch::ticks_to_go(const State& state) const {
  if (is_done(state)) return -reward_for_a_segment;
  const DistanceField& field = field_of(state);
  int ticks = field.ticks_from(state.player) + ticks_after_[state.segment];
  // The field takes all of a mover's path for a floor, though the mover may be elsewhere.
  if (simulator_.level().has_movers() && !is_standing(state.player) &&
      field.nav_grid().is_over_swept_floor(cell_of(state.player.body.position))) {
    ticks += cost_of_a_cell_from_a_mover * std::clamp(state.gap_to_mover.value_or(5_cells).floor() - 1, 0, 4);
  }
  return ticks;
}

// Whether it matters when the player is here.
bool KeySearch::is_timed(const State& state, CellFlags near) const {
  return goal_.forbids || (field_of(state).nav_grid().at(cell_of(state.player.body.position)) & near);
}

void KeySearch::load(const State& state) {
  sim_state_.player = state.player;
  // Changing a mark moves those after it in memory, which is about as fast as scanning an eighth of them.
  const int changed = marks_.restore(state.marks);
  simulator_.budget().spend_marks(changed * (marks_per_change + sim_state_.level_state.marks.size() / 8));
  sim_state_.tick = state.tick;
  if (!state.surroundings) return;
  loaded_ = state.surroundings;
  sim_state_.world = state.surroundings->world;
  sim_state_.world->tick = state.tick;
  sim_state_.level_state.doors = state.surroundings->doors;
}

// With no friend or lantern, a world changes only when a switch does. States then share one, since freeing
// one for each state would stall a server's tick when the search ends.
std::shared_ptr<const KeySearch::Surroundings> KeySearch::keep_surroundings() {
  const World& world = *sim_state_.world;
  const std::vector<DoorChange>& doors = sim_state_.level_state.doors;
  simulator_.budget().spend_cells(work_per_world + std::ssize(doors));
  const bool is_alone =
      world.slots.size() == 1 && world.lanterns.empty() && !simulator_.mode().keeps_together;
  if (is_alone && loaded_ && loaded_->doors == doors && loaded_->world.pressed == world.pressed)
    return loaded_;
  return std::make_shared<Surroundings>(world, doors);
}

// The state must be the one that was last played, or its twin.
bool KeySearch::add(State& state, bool is_forced) {
  simulator_.budget().spend_cells(work_per_state + field_of(state).nav_grid().take_work());
  const Player& player = state.player;
  const std::uint64_t part = hash_combine(state.pins, state.segment * 2);
  const Tick time =
      is_timed(state, cell_flag::dynamic) ? state.tick / (ticks_alike >> params_.resolution) : 0;
  const std::uint64_t similarity =
      hash_combine(hash_combine(part, time), similarity_hash(player, params_.resolution));
  if (!tried_.insert(similarity) && !is_forced) return false;

  if (sim_state_.world && !state.surroundings) state.surroundings = keep_surroundings();
  if (simulator_.level().has_movers() && is_timed(state, cell_flag::near_mover)) {
    simulator_.budget().spend_cells(work_per_state);
    state.gap_to_mover = gap_to_mover(simulator_.level(), sim_state_);
  }
  const int to_go = ticks_to_go(state);
  if (to_go < nearest_standing_ && is_standing(player)) {
    nearest_standing_ = to_go;
    nearest_footing_ = player.body.position;
  }
  if (to_go < nearest_ && !is_done(state)) {
    nearest_ = to_go;
    spent_when_nearest_ = simulator_.budget().spent();
  }
  segment_reached_ = std::max<std::size_t>(segment_reached_, state.segment);
  const Cell cell = cell_of(player.body.position);
  const Cell pin = params_.pins_anywhere ? cell_of(player.body.pin / 3) : Cell{};
  const int flight = (player.has_dash ? 2 : 0) + (player.body.velocity.y > Fixed{} ? 1 : 0);
  std::uint64_t neighbourhood = part;
  // A try that failed a moment ago says little about one that meets a mover elsewhere.
  if (state.gap_to_mover || state.has_waited)
    neighbourhood = hash_combine(part, state.tick / ticks_in_a_neighbourhood);
  for (const int value : {cell.x, cell.y, pin.x, pin.y, flight})
    neighbourhood = hash_combine(neighbourhood, value);
  frontier_.add(static_cast<Index>(states_.size()), to_go + state.cost * options_.cost_weight_percent / 100,
                neighbourhood);
  states_.push_back(state);
  return true;
}

// Whether the state is where the coarse path has the pin pressed or released.
bool KeySearch::is_at_segment_end(const State& state) const {
  if (state.segment + 1U >= heuristic_.segments.size()) return false;
  const DistanceField& field = field_of(state);
  const FixedVec offset = state.player.body.position - centre_of(field.target().low);
  const FixedVec tolerance =
      field.nav_grid().pin() ? FixedVec{one_cell, 3_cells} : FixedVec{pin_leeway, 0.55_cells};
  return magnitude(offset.x) <= tolerance.x && offset.y <= tolerance.y && offset.y >= -0.55_cells;
}

// Adds the state's twin, which differs in holding Pin from now on.
void KeySearch::branch_at_pin(State state) {
  if (is_at_segment_end(state)) {
    if (!field_of(state).nav_grid().pin() && state.player.body.pinned) return;
    ++state.segment;
    state.pins = field_of(state).nav_grid().pin().has_value();
  } else if (params_.pins_anywhere) {
    state.pins = !state.pins;
    if (state.pins) state.cost += cost_of_an_unplanned_pin;
  } else {
    return;
  }
  add(state);
}

bool KeySearch::reaches_goal(const Events& events) const {
  const Player& player = sim_state_.player;
  if (goal_.place &&
      Box::around(player.body.position, body_size).overlaps(Box::around(*goal_.place, coin_size))) {
    return true;
  }
  if (goal_.is_reached && goal_.is_reached(sim_state_)) return true;
  return goal_.wants && std::ranges::any_of(events, [&](const Event& event) {
           return (event.kind == EventKind::coin || event.kind == EventKind::finish) &&
                  event.player == sim_state_.id && goal_.wants(event.thing);
         });
}

// An action stops early where there is a new choice to make.
KeySearch::ActionResult KeySearch::play(State& state, Action action) {
  load(state);
  state.action = action;
  state.surroundings.reset();
  state.gap_to_mover.reset();
  state.has_waited = false;
  const bool was_at_segment_end = is_at_segment_end(state);
  for (int tick = 0; tick < action.ticks; ++tick) {
    const Events& events = simulator_.step(sim_state_, action.keys_at(tick));
    marks_.note(events);
    const bool meets_something = (sim_state_.player.hit & ~state.player.hit & ~side::top) != 0;
    state.player = sim_state_.player;
    state.tick = sim_state_.tick;
    state.action.ticks = static_cast<std::uint8_t>(tick + 1);
    if (goal_.forbids && std::ranges::any_of(events, goal_.forbids)) return ActionResult::died;
    if (!is_done(state) && reaches_goal(events)) return ActionResult::done;
    if (state.player.status != Status::alive) return ActionResult::died;
    if ((meets_something && tick > 0) || (!was_at_segment_end && is_at_segment_end(state))) break;
  }
  return ActionResult::goes_on;
}

void KeySearch::try_action(Index parent, Action action, int extra_cost) {
  State state = states_[parent];
  if (state.pins) action.keys |= key::pin;
  const ActionResult result = play(state, action);
  if (result == ActionResult::died) return;
  state.parent = parent;
  state.cost += state.action.ticks + extra_cost;
  state.marks = marks_.save();
  if (result == ActionResult::goes_on) {
    if (add(state)) branch_at_pin(state);
    return;
  }
  if (goal_.stays && state.player.status == Status::alive) {
    // If the player cannot stay after all, the state is an ordinary one.
    add(state, true);
    finish(static_cast<Index>(states_.size() - 1), true);
    return;
  }
  const auto index = static_cast<Index>(states_.size());
  state.segment = static_cast<std::uint16_t>(heuristic_.segments.size());
  if (goal_.ends_round || (goal_.is_reached && state.player.status == Status::finished)) {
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
  for (; states_[index].action.ticks > 0; index = states_[index].parent) {
    const Action& action = states_[index].action;
    for (int tick = action.ticks - 1; tick >= 0; --tick) route.keys.push_back(action.keys_at(tick));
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
  const std::optional<Run> landing = simulator_.come_to_rest(sim_state_, [&](const SearchState& end) {
    if (!arrives) return true;
    return (!heuristic_.way_back || heuristic_.way_back->covers(cell_of(end.player.body.position))) &&
           (!goal_.stays || goal_.is_reached(end)) && (!goal_.is_safe || goal_.is_safe(end));
  });
  if (!landing) return false;
  route_ = route_to(index);
  route_->keys.insert(route_->keys.end(), landing->begin(), landing->end());
  route_->arrives = arrives;
  segment_reached_ = states_[index].segment;
  return true;
}

// A stride never ends pinned, so no pin is pressed until it is known to lead somewhere.
bool KeySearch::ends_stride(Index index) {
  const State& state = states_[index];
  if (options_.stride == 0 || state.pins || state.player.body.pinned || !is_standing(state.player))
    return false;
  // A mover is a good place to think, and a whole crossing takes too long to search.
  const bool is_calm = state.player.ride.mover != 0 || !is_in_dynamic_cell(field_of(state), state.player);
  const Tick stride = options_.stride * (is_calm ? 1 : dynamic_strides);
  return ticks_to_go(state) <= ticks_to_go(states_.front()) - stride &&
         field_of(state).covers(cell_of(state.player.body.position)) && finish(index, false);
}

bool KeySearch::rests(Index index) {
  State state = states_[index];
  if (options_.rest_every == 0 || !is_standing(state.player) || is_done(state)) return false;
  // Each period's rest is taken on the first floor reached in that period.
  Index earlier = state.parent;
  while (earlier > 0 && !is_standing(states_[earlier].player)) earlier = states_[earlier].parent;
  if (states_[earlier].tick / options_.rest_every == state.tick / options_.rest_every) return false;
  const Action rest{state.pins ? key::pin : Keys{}, static_cast<std::uint8_t>(options_.rest_ticks)};
  if (play(state, rest) != ActionResult::goes_on || !is_standing(state.player)) return false;
  if (is_in_dynamic_cell(field_of(state), state.player)) return false;
  state.parent = index;
  state.marks = marks_.save();
  return add(state, true);
}

// Adds a row of states that only stand, so that one of them meets a mover or is carried to where it helps.
void KeySearch::wait_for_movers(Index index) {
  State state = states_[index];
  if (!is_standing(state.player) || is_done(state) || !is_timed(state, cell_flag::near_mover)) return;
  const Cell cell = cell_of(state.player.body.position);
  const MoverId mover = state.player.ride.mover;
  const std::uint64_t place =
      hash_combine(hash_combine(mover, state.pins), mover != 0 ? 0 : std::int64_t{cell.x} << 16 | cell.y);
  const Action wait{state.pins ? key::pin : Keys{}, long_wait};
  for (int i = 0; i < waits_in_a_row && waited_.insert(hash_combine(place, state.tick / long_wait)); ++i) {
    const ActionResult result = play(state, wait);
    if (result == ActionResult::done) return try_action(index, wait, 0);
    if (result == ActionResult::died || !is_standing(state.player)) return;
    state.parent = std::exchange(index, static_cast<Index>(states_.size()));
    state.cost += cost_of_a_wait;
    state.marks = marks_.save();
    state.has_waited = true;
    add(state, true);
    if (!simulator_.budget().is_left()) return;  // the row goes on when its last state is expanded
  }
}

void KeySearch::expand(Index index) {
  const State& state = states_[index];
  if (is_done(state) ? is_standing(state.player) && finish(index, true) : ends_stride(index)) return;
  if (rests(index)) return;
  wait_for_movers(index);
  load(state);
  const int ticks = random_.between(std::max(5 - 2 * params_.resolution, 1), 7);
  list_actions(simulator_.level(), sim_state_, ticks, actions_);
  if (is_standing(state.player) && is_in_dynamic_cell(field_of(state), state.player))
    actions_.push_back({0, long_wait});
  for (const Action& action : actions_) {
    if (!route_) try_action(index, action, cost_of(action, state.player, options_));
  }
}

Progress KeySearch::advance() {
  while (!route_ && simulator_.budget().is_left()) {
    const std::optional<Index> next = frontier_.take();
    const bool is_stalled = simulator_.budget().spent() - spent_when_nearest_ > params_.max_stalled_steps;
    if (!next || is_stalled || states_.size() > options_.max_states) {
      return Progress::gave_up;
    }
    expand(*next);
  }
  return route_ ? Progress::found : Progress::working;
}

}  // namespace sidelong::search
