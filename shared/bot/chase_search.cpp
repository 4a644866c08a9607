#include "shared/bot/chase_search.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

constexpr Tick ticks_of_steady_running = 30;
constexpr Tick ticks_of_steady_rising = 8;
constexpr Tick ticks_of_known_threats = 45;
constexpr int ticks_of_danger = 6;
constexpr int cost_of_a_dead_end = 15;
constexpr int reward_for_arriving = 60;
constexpr int cost_of_ending_in_the_air = 1000;
constexpr int cost_of_a_needless_jump = 3;
constexpr int work_per_chase_state = 8;
constexpr FixedVec close_range{8_cells, 2.5_cells};
constexpr Fixed dash_range = 5_cells;

}  // namespace

FixedVec Sighting::at(Tick when) const {
  return position + FixedVec{velocity.x * std::clamp(when - tick, 0, ticks_of_steady_running),
                             velocity.y * std::clamp(when - tick, 0, ticks_of_steady_rising)};
}

ChaseSearch::ChaseSearch(Simulator& simulator, const DistanceField& field, const Chase& chase,
                         const SearchState& start)
    : simulator_(simulator),
      field_(field),
      chase_(chase),
      start_(start),
      sim_state_(start),
      states_{{start.player, start.tick}} {
  frontier_.add(0, INT_MIN / 2, 0);
}

bool ChaseSearch::arrives(const State& state, const Events& events) const {
  const Player& player = state.player;
  const FixedVec gap = player.body.position - chase_.target.at(state.tick);
  switch (chase_.aim) {
    case Chase::Aim::coin:
      return std::ranges::count(events, EventKind::coin, &Event::kind) > 0;
    case Chase::Aim::touch:
      return longer_axis(gap) < 0.75_cells;
    case Chase::Aim::steal:
      if (player.is_dashing()) return longer_axis(gap) < 0.75_cells;
      return player.body.velocity.y < Fixed{} && magnitude(gap.x) < half_cell && gap.y > 0.625_cells &&
             gap.y < one_cell;
    case Chase::Aim::approach:
      break;
  }
  return longer_axis(gap) < one_cell;
}

// A chaser is a danger within a dash to the side, and from above.
int ChaseSearch::danger(const State& state) const {
  if (state.player.timers.protection > 0 || state.tick > start_.tick + ticks_of_known_threats) return 0;
  Fixed worst;
  for (const Sighting& threat : chase_.threats) {
    const FixedVec gap = threat.at(state.tick) - state.player.body.position;
    if (gap.y > -1.5_cells && gap.y < 3_cells) worst = std::max(worst, dash_range - magnitude(gap.x));
  }
  return (worst * chase_.caution).floor();
}

int ChaseSearch::ticks_to_go(const State& state) const {
  if (state.has_arrived) return -reward_for_arriving;
  // The field leads to where the target was a moment ago, which will not do at close range.
  const FixedVec gap = state.player.body.position - chase_.target.at(state.tick);
  const bool is_close = magnitude(gap.x) < close_range.x && magnitude(gap.y) < close_range.y;
  if (chase_.aim == Chase::Aim::steal && is_close) return (length(gap) * 4).floor();
  // The field's model can promise a jump that the rules do not allow, and this leads away from such a place.
  const auto dead_ends = std::ranges::count_if(chase_.dead_ends, [&](FixedVec place) {
    return longer_axis(place - state.player.body.position) < 4_cells;
  });
  return field_.ticks_from(state.player) + cost_of_a_dead_end * static_cast<int>(dead_ends);
}

// Returns false if the player dies.
bool ChaseSearch::play(State& state) {
  sim_state_.player = state.player;
  sim_state_.tick = state.tick;
  const Sighting lantern{chase_.lantern.position, chase_.lantern.position - chase_.lantern.previous,
                         start_.tick};
  bool has_marked = false;
  for (int tick = 0; tick < state.action.ticks && sim_state_.player.status == Status::alive; ++tick) {
    const LanternCopy copy{lantern.at(state.tick + 1), lantern.at(state.tick)};
    const Events& events = simulator_.step(sim_state_, state.action.keys_at(tick), {&copy, 1});
    state.player = sim_state_.player;
    state.tick = sim_state_.tick;
    state.has_arrived = state.has_arrived || arrives(state, events);
    has_marked =
        has_marked || std::ranges::any_of(events, [](const Event& event) { return event.thing != no_thing; });
  }
  // What a try has crumbled or stomped is forgotten, and the next search sees what really has.
  if (has_marked) {
    simulator_.budget().spend_marks(start_.level_state.marks.size());
    sim_state_.level_state = start_.level_state;
  }
  return state.player.status == Status::alive;
}

bool ChaseSearch::try_action(Index parent, Action action, bool is_forced) {
  State state = states_[parent];
  const bool jumps = (action.keys & key::jump) && (action.lets_go_first || !(state.player.held & key::jump));
  state.parent = parent;
  state.action = action;
  if (!play(state)) return false;
  simulator_.budget().spend_cells(work_per_chase_state);
  if (!tried_.insert(hash_combine(similarity_hash(state.player, 0), state.has_arrived)) && !is_forced)
    return false;
  if (!states_[parent].has_arrived) {
    state.cost += action.ticks + (jumps ? cost_of_a_needless_jump : 0) +
                  (action.keys & key::dash ? chase_.dash_penalty : 0) +
                  danger(state) * action.ticks / ticks_of_danger;
  }
  const int estimate = ticks_to_go(state) + state.cost / 2;
  const auto index = static_cast<Index>(states_.size());
  const Cell cell = cell_of(state.player.body.position);
  frontier_.add(index, estimate, hash_combine(hash_combine(cell.x, cell.y), state.has_arrived));
  const int rank = estimate + (is_standing(state.player) ? 0 : cost_of_ending_in_the_air);
  if (rank < best_estimate_) {
    best_estimate_ = rank;
    best_ = index;
  }
  states_.push_back(state);
  return true;
}

bool ChaseSearch::leads_nowhere() const {
  const State& end = states_[best_];
  return !end.has_arrived && longer_axis(end.player.body.position - start_.player.body.position) < one_cell;
}

Run ChaseSearch::find(std::span<const Keys> last_plan) {
  for (std::size_t from = 0, to = 0; from < last_plan.size() && simulator_.budget().is_left(); from = to) {
    while (to < last_plan.size() && last_plan[to] == last_plan[from] && to - from < chase_.action_ticks) ++to;
    const Action action{last_plan[from], static_cast<std::uint8_t>(to - from)};
    if (!try_action(static_cast<Index>(states_.size() - 1), action, true)) break;
  }
  std::vector<Action> actions;
  while (simulator_.budget().is_left()) {
    const std::optional<Index> next = frontier_.take();
    if (!next) break;
    // Once the best plan has arrived and landed, only a quicker one is still worth looking for.
    if (states_[best_].has_arrived && is_standing(states_[best_].player) &&
        states_[*next].cost >= states_[best_].cost)
      continue;
    sim_state_.player = states_[*next].player;
    list_actions(simulator_.level(), sim_state_, chase_.action_ticks, actions);
    for (const Action& action : actions) try_action(*next, action, false);
  }
  Run keys;
  for (Index index = best_; index != 0; index = states_[index].parent) {
    const Action& action = states_[index].action;
    for (int tick = action.ticks - 1; tick >= 0; --tick) keys.push_back(action.keys_at(tick));
  }
  std::ranges::reverse(keys);
  return keys;
}

}  // namespace sidelong::search
