#include "shared/bot/solve.hpp"

#include <map>

#include "shared/bot/pathfinder.hpp"
#include "shared/bot/solo_round.hpp"
#include "shared/sim/life.hpp"

namespace sidelong {
namespace {

using namespace search;

constexpr std::int64_t steps_per_slice = 100'000;
constexpr std::int64_t steps_for_a_race = 16'000'000;
constexpr std::int64_t steps_with_pins_or_coins = 90'000'000;
constexpr int area_of_a_usual_level = 300 * 60;
constexpr int rescues_per_coin = 3;
constexpr Tick max_fall = 20 * ticks_per_second;

std::int64_t max_steps_for(const Level& level, const Mode& mode) {
  const bool is_plain = mode.finishes_at_goal && std::ranges::none_of(level.layers, &Layer::is_depth);
  const int size = std::clamp(level.width() * level.height() / area_of_a_usual_level, 1, 4);
  return size * (is_plain ? steps_for_a_race : steps_with_pins_or_coins);
}

SearchState first_state(const Level& level, const Mode& mode) {
  if (!needs_world(level, mode)) return {starting_player(level, mode, 0)};
  SearchState state = state_in(start_together(level, mode.id, 1), 0);
  state.level_state = {};  // a keeper must be able to reach every coin, and not only the first to be lit
  return state;
}

// Builds a run a leg at a time, nearest coin first, and goes back when a leg has stranded the player.
class Solver {
 public:
  Solver(const Level& level, ModeId mode, const SolveOptions& options)
      : level_(level),
        mode_(mode_of(mode)),
        options_(options),
        max_steps_(max_steps_for(level, mode_)),
        now_{first_state(level, mode_)} {
    // A spawn drawn a little into its floor is lifted out by the first tick.
    if (!Terrain{level, now_.state.level_state}.is_clear(now_.state.player.body)) follow(Run(1));
    forks_.push_back(now_);
  }

  void race() {
    const auto reaches_goal = [&](bool tries_hard) {
      BotGoal goal = mode_.keeps_together ? thing_goal(level_, now_.state, level_.goals.front())
                                          : race_goal(level_, false);
      goal.tries_hard = tries_hard;
      return go_to(goal);
    };
    while (next_switch(level_, now_.state, tried_switches_) != no_thing && has_budget()) {
      if (reaches_goal(false)) return;
      if (!turn_a_switch()) break;
    }
    reaches_goal(options_.tries_hard);
  }

  void collect() {
    if (mode_.only_bearer_scores && !go_to(thing_goal(level_, now_.state, level_.lanterns.front()))) return;
    while (has_budget() && coins_to_go(now_.state) > 0) {
      if (!take_nearest() && !turn_a_switch() && !rescue_one() &&
          !(options_.tries_hard && try_hard_for_one()))
        break;
    }
  }

  Solution solution() const {
    Solution solution{.keys = keys_, .steps = budget_.spent()};
    if (mode_.finishes_at_goal) return solution;
    for (const ThingId id : level_.coins) {
      if (!is_left(now_.state, id)) continue;
      (ever_taken_.contains(id) ? solution.left_over : solution.unreached).push_back(id);
    }
    return solution;
  }

 private:
  struct SavePoint {
    SearchState state;
    std::size_t keys = 0;  // how many keys lead to it
  };

  bool has_budget() const { return budget_.spent() < max_steps_; }
  // The solver takes each coin once, even in a rush.
  bool is_left(const SearchState& state, ThingId id) const {
    return level_.things[id].kind == ThingKind::coin && !state.level_state.find(id);
  }
  int coins_to_go(const SearchState& state) const {
    const auto is_coin = [&](const Mark& mark) { return level_.things[mark.thing].kind == ThingKind::coin; };
    return static_cast<int>(std::ssize(level_.coins) -
                            std::ranges::count_if(state.level_state.marks, is_coin));
  }
  bool can_die(const SearchState& state) const { return mode_.lives == 0 || state.player.score.lives > 1; }

  std::optional<Run> find(const SearchState& from, const BotGoal& goal) {
    pathfinder_.begin(from, goal);
    while (has_budget()) {
      if (!budget_.is_left()) {
        budget_.allow(steps_per_slice);
        if (options_.report) options_.report({ever_taken_.size(), budget_.spent(), max_steps_});
      }
      const Progress progress = pathfinder_.advance();
      if (progress == Progress::found) return pathfinder_.route().keys;
      if (progress == Progress::gave_up) break;
    }
    return std::nullopt;
  }

  void follow(const Run& leg) {
    for (const Keys keys : leg) {
      for (const Event& event : simulator_.step(now_.state, keys)) {
        if (event.kind == EventKind::coin) ever_taken_.insert(event.thing);
      }
    }
    keys_.insert(keys_.end(), leg.begin(), leg.end());
    now_.keys = keys_.size();
  }

  bool go_to(const BotGoal& goal) {
    const std::optional<Run> leg = find(now_.state, goal);
    if (leg) follow(*leg);
    return leg.has_value();
  }

  // Goes to the nearest switch that it can reach and has not used, and waits there for the doors.
  bool turn_a_switch() {
    for (std::set<ThingId> tried = tried_switches_; has_budget();) {
      const ThingId id = next_switch(level_, now_.state, tried);
      if (id == no_thing) break;
      tried.insert(id);
      if (!go_to(thing_goal(level_, now_.state, id))) continue;
      if (level_.things[id].kind == ThingKind::plate) tried_switches_.insert(id);  // a lever stays on
      SearchState later = now_.state;
      wait_until_still(simulator_, later);
      follow(Run(later.tick - now_.state.tick, now_.state.player.held & key::pin));
      postponed_.clear();
      return true;
    }
    return false;
  }

  // Returns the leg, followed by the wait until the player stands again.
  Run with_recovery(SearchState state, Run leg) {
    simulator_.play(state, leg);
    for (Tick tick = 0; tick < max_fall && !is_standing(state.player); ++tick) {
      leg.push_back(0);
      simulator_.step(state, 0);
    }
    return leg;
  }

  bool take_nearest() {
    const BotGoal goal{
        .wants = [&](ThingId id) { return is_left(now_.state, id) && !postponed_.contains(id); },
        .ends_round = coins_to_go(now_.state) == 1,
        .keeps_way_back = true};
    const std::optional<Run> leg = find(now_.state, goal);
    if (!leg)
      return pathfinder_.target() != no_thing && postponed_.emplace(pathfinder_.target(), now_.keys).second;
    if (pathfinder_.is_one_way() && now_.keys > forks_.back().keys) forks_.push_back(now_);
    follow(*leg);
    return true;
  }

  bool try_from(const SavePoint& point, Run lead, ThingId coin, bool tries_hard) {
    SearchState start = point.state;
    simulator_.play(start, lead);
    const BotGoal goal{.wants = [&](ThingId id) { return id == coin; },
                       .towards = meeting_place(level_, coin),
                       .ends_round = coins_to_go(start) == 1,
                       .may_be_fatal = tries_hard && can_die(start),
                       .tries_hard = tries_hard};
    const std::optional<Run> leg = is_left(start, coin) ? find(start, goal) : Run{};
    if (!leg) return false;
    lead.insert(lead.end(), leg->begin(), leg->end());
    now_ = SavePoint(point);
    keys_.resize(now_.keys);
    while (forks_.back().keys > now_.keys) forks_.pop_back();
    if (forks_.back().keys < now_.keys) forks_.push_back(now_);
    follow(goal.ends_round ? lead : with_recovery(now_.state, lead));
    return true;
  }

  bool try_after_dying(ThingId coin) {
    return can_die(now_.state) && try_from(now_, with_recovery(now_.state, {key::respawn}), coin, false);
  }

  // Tries for the coin from here, from before each one-way leg (the latest first), and after a death.
  bool rescue(ThingId coin) {
    if (postponed_.contains(coin) && postponed_[coin] != now_.keys && try_from(now_, {}, coin, false))
      return true;
    const bool went_back_before = rescues_[coin] > 1;
    if (went_back_before && try_after_dying(coin)) return true;
    for (std::size_t i = forks_.size(); i-- > 0;) {
      if (forks_[i].keys < now_.keys && try_from(forks_[i], {}, coin, false)) return true;
    }
    return !went_back_before && try_after_dying(coin);
  }

  bool rescue_one() {
    for (const ThingId coin : level_.coins) {
      if (!has_budget() || !is_left(now_.state, coin) || ++rescues_[coin] > rescues_per_coin) continue;
      if (rescue(coin)) return true;
      rescues_[coin] = rescues_per_coin;
    }
    return false;
  }

  // Tries for one more coin with all of the pathfinder's attempts, which is slow where it fails.
  bool try_hard_for_one() {
    return std::ranges::any_of(level_.coins, [&](ThingId coin) {
      if (!has_budget() || !is_left(now_.state, coin) || !tried_hard_for_.insert(coin).second) return false;
      return try_from(now_, {}, coin, true) ||
             (forks_.size() > 1 && try_from(forks_.front(), {}, coin, true));
    });
  }

  const Level& level_;
  const Mode& mode_;
  const SolveOptions& options_;
  std::int64_t max_steps_;
  WorkBudget budget_;
  Simulator simulator_{level_, mode_, budget_};
  Pathfinder pathfinder_{simulator_, {.may_pin = options_.may_pin}, 0};

  Run keys_;
  SavePoint now_;
  std::vector<SavePoint> forks_;  // the start, and before each leg that may have no way back
  std::set<ThingId> ever_taken_;
  std::map<ThingId, std::size_t> postponed_;  // coins that failed, and after how many keys
  std::map<ThingId, int> rescues_;
  std::set<ThingId> tried_hard_for_;
  std::set<ThingId> tried_switches_;
};

}  // namespace

Solution solve(const Level& level, ModeId mode, const SolveOptions& options) {
  const Mode& rules = mode_of(mode);
  Solver solver(level, mode, options);
  if (rules.finishes_at_goal) {
    solver.race();
  } else {
    solver.collect();
  }
  Solution solution = solver.solution();
  if (rules.time_limit_ticks != never) solution.keys.resize(rules.time_limit_ticks);
  const Verdict verdict = judge_run(level, mode, solution.keys);
  solution.finishes = verdict.finishes;
  solution.keys.resize(verdict.ticks);
  return solution;
}

}  // namespace sidelong
