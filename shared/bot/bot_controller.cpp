#include "shared/bot/bot_controller.hpp"

namespace sidelong::search {
namespace {

constexpr Tick ticks_to_react = 5;
constexpr Tick race_lookahead = 3 * ticks_per_second;
constexpr Tick coin_lookahead = ticks_per_second;  // other players soon spoil a longer plan
constexpr Tick max_head_start = 3 * ticks_per_second;
constexpr Tick max_head_start_for_movers = 10 * ticks_per_second;  // a route that meets one cannot start late
constexpr Tick ticks_to_see_danger = 24;
constexpr Tick ticks_between_danger_checks = 8;
constexpr Tick ticks_to_dodge = 16;
constexpr int max_stagger = 800;  // steps
constexpr Tick ticks_idle_after_failure = ticks_per_second / 2;

Keys pin_held(const SearchState& state) { return state.player.held & key::pin; }

}  // namespace

BotController::BotController(const Observation& first, const BotTuning& bot_tuning, std::uint64_t seed)
    : level_(first.level),
      tuning_(bot_tuning),
      random_{seed},
      simulator_(*level_, mode_of(first.mode), budget_),
      pathfinder_(simulator_, bot_tuning.options, random_.next()),
      last_tick_(first.tick) {
  // A first plan overspends a small budget, so a crowd of bots must not all make theirs in one tick.
  budget_.spend_steps(*level_, random_.between(0, max_stagger));
}

bool BotController::is_for(const Observation& now) const {
  return now.level == level_ && now.mode == simulator_.mode().id && now.tick >= last_tick_;
}

void BotController::replan_from(Tick splice, bool keeps_goal) {
  splice_ = splice;
  is_searching_ = false;
  has_goal_ = has_goal_ && keeps_goal;
  while (!claims_.empty() && claims_.back().tick > splice) {
    claims_.pop_back();
    has_goal_ = false;
  }
}

// Heads for the nearest floor at once, and searches anew from a few ticks on.
void BotController::recover(const Observation& now) {
  plan_.restart(now);
  SearchState state = plan_.predict(simulator_, now, now.tick);
  const bool died = now.player.status == Status::dead;
  Tick still = died ? now.player.timers.respawn : 0;
  if (now.tick <= 0) still = -now.tick + random_.between(0, tuning_.reaction_ticks);
  plan_.write(simulator_, state, Run(still));
  const Tick splice = state.tick + (still > 0 ? 0 : ticks_to_react);
  plan_.write(simulator_, state,
              simulator_.come_to_rest(state).value_or(Run(ticks_to_react, pin_held(state))));
  replan_from(std::min(splice, plan_.end()), !died && claims_.empty());
  claims_.clear();
}

void BotController::drop_lost_coins(const Observation& now) {
  const auto is_taken = [&](ThingId coin) {
    return coin != no_thing && now.level_state.is_gone(coin, now.tick);
  };
  while (!claims_.empty() && claims_.front().tick <= now.tick + 2 * ticks_to_react) claims_.pop_front();
  const bool plan_is_spoilt = std::ranges::any_of(claims_, is_taken, &Claim::coin);
  const ThingId sought = has_goal_ ? pathfinder_.target() : no_thing;
  const bool search_is_spoilt = is_taken(sought) && !from_.level_state.is_gone(sought, now.tick);
  if (!plan_is_spoilt && !search_is_spoilt) return;
  has_goal_ = is_searching_ = false;
  if (!plan_is_spoilt && !claims_.empty()) return;
  SearchState state = plan_.predict(simulator_, now, plan_.next_footing(now.tick + ticks_to_react));
  if (const std::optional<Run> landing = simulator_.come_to_rest(state)) {
    replan_from(state.tick, false);
    plan_.write(simulator_, state, *landing);
  } else {
    claims_.clear();
  }
}

// Adds a wait to the plan. Returns false, adding nothing, if standing that long is fatal.
bool BotController::wait(SearchState& state, Tick ticks) {
  SearchState later = simulator_.without_coins(state);
  simulator_.play(later, Run(std::max(ticks, ticks_to_see_danger), pin_held(state)));
  if (later.player.score.deaths != state.player.score.deaths) return false;
  plan_.write(simulator_, state, Run(ticks, pin_held(state)));
  return true;
}

bool BotController::start_search(const Observation& now) {
  if (splice_ < now.tick) splice_ = plan_.end();
  starts_at_rest_ = splice_ == plan_.end();
  from_ = plan_.predict(simulator_, now, splice_);
  if (starts_at_rest_ && head_start_ > 0 && wait(from_, head_start_)) splice_ = from_.tick;
  if (from_.player.status != Status::alive) {
    splice_ = plan_.end();
    return false;
  }
  if (has_goal_) {
    pathfinder_.resume_from(from_);
  } else {
    budget_.spend_marks(from_.level_state.marks.size());  // choosing counts the coins left
    pathfinder_.begin(from_, goal_selector_.choose(now, plan_, from_), plan_.last_position());
  }
  has_goal_ = is_searching_ = true;
  return true;
}

// Whether the run ends as it did for the search, which may have started earlier or among other things.
bool BotController::still_works(const SearchState& start, const Run& run) {
  SearchState searched = simulator_.without_coins(from_);
  SearchState real = simulator_.without_coins(start);
  if (real.tick == searched.tick && real.player.body == searched.player.body &&
      real.level_state == searched.level_state) {
    return true;
  }
  simulator_.play(searched, run);
  simulator_.play(real, run);
  return real.player.body == searched.player.body && real.player.status == searched.player.status;
}

void BotController::add_head_start(Tick ticks) {
  head_start_ =
      std::min(head_start_ + ticks, level_->movers.empty() ? max_head_start : max_head_start_for_movers);
}

void BotController::adopt(const Observation& now, const Route& route) {
  SearchState state = plan_.predict(simulator_, now, std::max(splice_, now.tick));
  is_searching_ = false;
  if (!still_works(state, route.keys)) {
    add_head_start(2 * (state.tick - splice_) + ticks_to_react);
    replan_from(plan_.end(), !route.arrives);
    return;
  }
  head_start_ = 0;
  splice_ = state.tick + static_cast<Tick>(route.useful);
  plan_.write(simulator_, state, route.keys);
  if (!route.arrives) return;
  has_goal_ = false;
  if (goal_selector_.is_after_a_switch()) {
    SearchState later = simulator_.without_coins(state);
    wait_until_still(simulator_, later);
    wait(state, later.tick - state.tick);
    splice_ = state.tick;
  }
  goal_selector_.note_success();
  if (state.player.status == Status::finished) splice_ = never;
  const ThingId coin = pathfinder_.target();
  const Mark* mark = state.level_state.find(coin);
  if (!mark || mark->made <= now.tick || now.level_state.is_gone(coin, now.tick)) return;
  claims_.push_back({coin, splice_});
  if (random_.between(1, 100) <= tuning_.pause_percent && wait(state, tuning_.reaction_ticks)) {
    splice_ = state.tick;
  }
}

void BotController::give_up(const Observation& now) {
  const bool is_there = starts_at_rest_ && now.tick >= splice_;
  replan_from(plan_.end(), false);
  if (!is_there) {
    idle_until_ = plan_.end();
    return;
  }
  if (pathfinder_.target() == no_thing) idle_until_ = now.tick + ticks_idle_after_failure;
  if (!goal_selector_.note_failure(now, pathfinder_.target())) return;
  SearchState state = plan_.predict(simulator_, now, now.tick);
  Run run(1 + rules_of(*level_).respawn_ticks);
  run.front() = key::respawn;
  plan_.write(simulator_, state, run);
  splice_ = plan_.end();
}

void BotController::think(const Observation& now) {
  const Tick lookahead = simulator_.mode().finishes_at_goal ? race_lookahead : coin_lookahead;
  if (is_searching_ && now.tick > splice_ && !starts_at_rest_) replan_from(plan_.end(), true);
  while (budget_.is_left() && (idle_until_ <= 0 || now.tick >= idle_until_)) {
    if (!is_searching_ && (splice_ > std::max(now.tick, 0) + lookahead || !start_search(now))) return;
    const Progress progress = pathfinder_.advance();
    if (progress == Progress::found) adopt(now, pathfinder_.route());
    if (progress == Progress::gave_up) give_up(now);
  }
}

// Stands, or gets out of the way of what is coming.
void BotController::wait_or_dodge(const Observation& now) {
  SearchState state = plan_.predict(simulator_, now, now.tick);
  if (wait(state, ticks_between_danger_checks)) {
    if (!is_searching_ || state.player.body == from_.player.body) return;
    if (state.player.ride.mover != 0) add_head_start(head_start_ + ticks_per_second / 2);
    replan_from(plan_.end(), true);
    return;
  }
  Run escape(ticks_between_danger_checks);
  for (const int keys :
       {int{key::jump}, key::jump | key::left, key::jump | key::right, int{key::left}, int{key::right}}) {
    Run dodge(ticks_to_dodge, static_cast<Keys>(keys | pin_held(state)));
    SearchState later = simulator_.without_coins(state);
    simulator_.play(later, dodge);
    const std::optional<Run> landing = simulator_.come_to_rest(later);
    if (!landing) continue;
    dodge.insert(dodge.end(), landing->begin(), landing->end());
    escape = std::move(dodge);
    break;
  }
  plan_.write(simulator_, state, escape);
  replan_from(plan_.end(), state.player.status == Status::alive);
}

Keys BotController::decide(const Observation& now, int effort) {
  last_tick_ = now.tick;
  if (now.player.status == Status::finished) return 0;
  if (now.player.status == Status::ghost) {
    has_goal_ = false;
    return fly_to_a_friend(now);
  }
  budget_.allow(effort);
  if (budget_.is_left()) {
    if (!plan_.holds(now)) recover(now);
    drop_lost_coins(now);
    think(now);
    if (plan_.empty()) wait_or_dodge(now);
  }
  return plan_.holds(now) && !plan_.empty() ? plan_.take() : now.player.held & key::pin;
}

}  // namespace sidelong::search
