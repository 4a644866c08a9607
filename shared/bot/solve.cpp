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

std::int64_t budget_for(const Level& level, const Mode& mode) {
  const bool is_plain = mode.finishes_at_goal && std::ranges::none_of(level.layers, &Layer::is_depth);
  const int size = std::clamp(level.width() * level.height() / area_of_a_usual_level, 1, 4);
  return size * (is_plain ? steps_for_a_race : steps_with_pins_or_coins);
}

// In a rush too, each coin is to be taken once.
Mode with_lasting_coins(Mode mode) {
  mode.coin_return_ticks = never;
  return mode;
}

// Builds a run a leg at a time, nearest coin first, and goes back when a leg has stranded the player.
class Solver {
 public:
  Solver(const Level& level, ModeId mode, const SolveOptions& options)
      : level_(level),
        mode_(with_lasting_coins(mode_of(mode))),
        options_(options),
        budget_(budget_for(level, mode_)),
        now_{{starting_player(level, mode_, 0)}} {
    // A spawn drawn a little into its floor is lifted out by the first tick.
    if (!Terrain{level, now_.moment.level_state}.is_clear(now_.moment.player.body)) follow(Run(1));
    forks_.push_back(now_);
  }

  void race() {
    if (const std::optional<Run> leg = find(now_.moment, race_goal(level_, options_.tries_hard)))
      follow(*leg);
  }

  void collect() {
    while (has_budget() && coins_to_go(now_.moment) > 0) {
      if (!take_nearest() && !rescue_one() && !(options_.tries_hard && insist_on_one())) break;
    }
  }

  Solution solution() const {
    Solution solution{.keys = keys_, .steps = effort_.spent()};
    if (mode_.finishes_at_goal) return solution;
    for (const ThingId id : level_.coins) {
      if (!is_left(now_.moment, id)) continue;
      (ever_taken_.contains(id) ? solution.left_over : solution.unreached).push_back(id);
    }
    return solution;
  }

 private:
  struct Point {
    SearchState moment;
    std::size_t keys = 0;  // that lead to it
  };

  bool has_budget() const { return effort_.spent() < budget_; }
  bool is_left(const SearchState& moment, ThingId id) const {
    return level_.things[id].kind == ThingKind::coin && !moment.level_state.is_gone(id, moment.tick);
  }
  int coins_to_go(const SearchState& moment) const {
    return std::ssize(level_.coins) - moment.player.score.coins;
  }
  bool can_die(const SearchState& moment) const { return mode_.lives == 0 || moment.player.score.lives > 1; }

  std::optional<Run> find(const SearchState& from, const BotGoal& goal) {
    pathfinder_.begin(from, goal);
    while (has_budget()) {
      if (!effort_.is_left()) {
        effort_.allow(steps_per_slice);
        if (options_.report) options_.report({ever_taken_.size(), effort_.spent(), budget_});
      }
      const Progress progress = pathfinder_.advance();
      if (progress == Progress::found) return pathfinder_.route().keys;
      if (progress == Progress::gave_up) break;
    }
    return std::nullopt;
  }

  void follow(const Run& leg) {
    for (const Keys keys : leg) {
      for (const Event& event : simulator_.step(now_.moment, keys)) {
        if (event.kind == EventKind::coin) ever_taken_.insert(event.thing);
      }
    }
    keys_.insert(keys_.end(), leg.begin(), leg.end());
    now_.keys = keys_.size();
  }

  // The leg, and then the wait until the player is on their feet again.
  Run with_recovery(SearchState moment, Run leg) {
    simulator_.play(moment, leg);
    for (Tick tick = 0; tick < max_fall && !is_standing(moment.player); ++tick) {
      leg.push_back(0);
      simulator_.step(moment, 0);
    }
    return leg;
  }

  bool take_nearest() {
    const BotGoal goal{
        .wants = [&](ThingId id) { return is_left(now_.moment, id) && !put_off_.contains(id); },
        .ends_round = coins_to_go(now_.moment) == 1,
        .keeps_way_back = true};
    const std::optional<Run> leg = find(now_.moment, goal);
    if (!leg)
      return pathfinder_.target() != no_thing && put_off_.emplace(pathfinder_.target(), now_.keys).second;
    if (pathfinder_.is_one_way() && now_.keys > forks_.back().keys) forks_.push_back(now_);
    follow(*leg);
    return true;
  }

  bool try_from(const Point& point, Run lead, ThingId coin, bool tries_hard) {
    SearchState start = point.moment;
    simulator_.play(start, lead);
    const BotGoal goal{.wants = [&](ThingId id) { return id == coin; },
                       .towards = meeting_place(level_, coin),
                       .ends_round = coins_to_go(start) == 1,
                       .may_be_fatal = tries_hard && can_die(start),
                       .tries_hard = tries_hard};
    const std::optional<Run> leg = is_left(start, coin) ? find(start, goal) : Run{};
    if (!leg) return false;
    lead.insert(lead.end(), leg->begin(), leg->end());
    now_ = Point(point);
    keys_.resize(now_.keys);
    while (forks_.back().keys > now_.keys) forks_.pop_back();
    if (forks_.back().keys < now_.keys) forks_.push_back(now_);
    follow(goal.ends_round ? lead : with_recovery(now_.moment, lead));
    return true;
  }

  bool try_after_dying(ThingId coin) {
    return can_die(now_.moment) && try_from(now_, with_recovery(now_.moment, {key::respawn}), coin, false);
  }

  // From here; from before each one-way leg, the latest first; and by way of a death.
  bool rescue(ThingId coin) {
    if (put_off_.contains(coin) && put_off_[coin] != now_.keys && try_from(now_, {}, coin, false))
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
      if (!has_budget() || !is_left(now_.moment, coin) || ++rescues_[coin] > rescues_per_coin) continue;
      if (rescue(coin)) return true;
      rescues_[coin] = rescues_per_coin;
    }
    return false;
  }

  // With every attempt, which is slow where it fails.
  bool insist_on_one() {
    return std::ranges::any_of(level_.coins, [&](ThingId coin) {
      if (!has_budget() || !is_left(now_.moment, coin) || !insisted_on_.insert(coin).second) return false;
      return try_from(now_, {}, coin, true) ||
             (forks_.size() > 1 && try_from(forks_.front(), {}, coin, true));
    });
  }

  const Level& level_;
  Mode mode_;
  const SolveOptions& options_;
  std::int64_t budget_;
  Effort effort_;
  Simulator simulator_{level_, mode_, effort_};
  Pathfinder pathfinder_{simulator_, {.may_pin = options_.may_pin}, 0};

  Run keys_;
  Point now_;
  std::vector<Point> forks_;  // the start, and before each leg that may have no way back
  std::set<ThingId> ever_taken_;
  std::map<ThingId, std::size_t> put_off_;  // coins that were failed at, and after how many keys
  std::map<ThingId, int> rescues_;
  std::set<ThingId> insisted_on_;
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
