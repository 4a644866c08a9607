#include "shared/bot/route.hpp"

#include <algorithm>
#include <cmath>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/bot/destination.hpp"
#include "shared/bot/pathfinder.hpp"

namespace sidelong {
namespace {

using namespace search;

constexpr std::int64_t steps_per_waypoint = 3'000'000;
// A proof should look like a person's run, so it dashes only where that helps a lot.
constexpr SearchOptions route_style{.dash_penalty = 40, .max_states = 100'000};

std::size_t players_in(const std::vector<WaypointStep>& steps) {
  std::size_t players = 1;
  for (const WaypointStep& step : steps)
    players = std::max(players, std::ranges::max(step, {}, &Waypoint::player).player + 1);
  return players;
}

// A rider depends on what the others do, so is searched for last.
WaypointStep with_riders_last(const WaypointStep& written) {
  std::array<bool, max_waypoint_players> rides{};
  for (const Waypoint& waypoint : written) rides.at(waypoint.player) |= waypoint.verb == Waypoint::Verb::ride;
  WaypointStep step;
  for (const bool riders : {false, true}) {
    std::ranges::copy_if(written, std::back_inserter(step),
                         [&](const Waypoint& one) { return rides.at(one.player) == riders; });
  }
  return step;
}

[[noreturn]] void fail_at(const Waypoint& waypoint, std::string_view cause) {
  throw Error("line {}, {}: {}", waypoint.line, in_quotes(waypoint.text), cause);
}

// Searches for each waypoint in turn, among the keys that the other players already have, and then plays the
// step in a real round.
class Router {
 public:
  Router(const Level& level, ModeId mode, std::size_t players, const RouteOptions& options)
      : level_(level),
        options_(options),
        runs_(options.is_alone ? 1 : players),
        world_(start_together(level, mode, runs_.size())),
        simulator_(level, mode_of(mode), budget_, &runs_) {}

  bool is_over() const { return world_.outcome != Outcome::open; }
  const Runs& runs() const { return runs_; }

  void play(const WaypointStep& written) {
    const WaypointStep step = with_riders_last(written);
    std::set<std::size_t> started;
    for (auto waypoint = step.begin(); waypoint != step.end() && !is_over(); ++waypoint) {
      if (options_.is_alone) swap_to(waypoint->player);
      if (started.insert(waypoint->player).second) press(*waypoint, Run(options_.late.at(waypoint->player)));
      unplanned_ = {waypoint + 1, step.end()};
      try {
        plan(*waypoint);
      } catch (const Error& error) {
        fail_at(*waypoint, error.what());
      }
      if (options_.is_alone) commit({*waypoint});
    }
    commit(step);
    if (options_.report) options_.report(written, world_);
  }

 private:
  struct Arrival {
    Waypoint waypoint;
    Tick tick = 0;
    StateTest is_reached;
  };

  PlayerId slot_of(const Waypoint& waypoint) const {
    return static_cast<PlayerId>(options_.is_alone ? 0 : waypoint.player);
  }
  std::size_t player_in(PlayerId slot) const {
    if (!options_.is_alone) return slot;
    return slot == spare_id ? 1 - active_ : active_;
  }

  void step_world(World& world, Events& events) const {
    for (std::size_t i = 0; i < runs_.size(); ++i)
      world.slots[i].input.keys = keys_after(runs_[i], world.tick);
    events.clear();
    step(world, level_, events);
  }

  // Returns the state at the end of the keys that the player has so far.
  SearchState state_after_keys(PlayerId slot) const {
    World world = world_;
    for (Events events; world.tick < std::ssize(runs_[slot]);) step_world(world, events);
    return state_in(world, slot);
  }

  // Adds keys, with Pin held if it is held now.
  void press(const Waypoint& waypoint, const Run& keys) {
    Run& run = runs_[slot_of(waypoint)];
    const Keys pin = run.empty() ? 0 : run.back() & key::pin;
    for (const Keys held : keys) run.push_back(held | pin);
  }

  void swap_to(std::size_t player) {
    if (std::exchange(active_, player) == player) return;
    Run& run = runs_.front();
    run.push_back(key::call | keys_after(run, world_.tick));
    Events events;
    step_world(world_, events);
    // A body that was left pinned stays so, and pressing Pin takes that over.
    run.push_back(world_.slots.front().player.body.pinned ? key::pin : 0);
    step_world(world_, events);
  }

  void plan(const Waypoint& waypoint) {
    Run& run = runs_[slot_of(waypoint)];
    SearchState state = state_after_keys(slot_of(waypoint));
    switch (waypoint.verb) {
      case Waypoint::Verb::go:
      case Waypoint::Verb::board:
      case Waypoint::Verb::ride:
        return travel(waypoint, std::move(state));
      case Waypoint::Verb::pin:
      case Waypoint::Verb::release:
        holds_pin_.at(waypoint.player) = waypoint.verb == Waypoint::Verb::pin;
        return run.push_back(holds_pin_.at(waypoint.player) ? key::pin : 0);
      case Waypoint::Verb::leave:
        return leave(waypoint, state.player);
      case Waypoint::Verb::press:
        return press(waypoint, waypoint.keys);
      case Waypoint::Verb::wait_until_still:
        wait_until_still(simulator_, state);
        return press(waypoint, Run(state.tick - run.size()));
    }
  }

  void leave(const Waypoint& waypoint, const Player& player) {
    if (!player.grip.bears) throw Error("player {} bears no lantern", waypoint.player + 1);
    Run& run = runs_[slot_of(waypoint)];
    holds_pin_.at(waypoint.player) = false;
    run.insert(run.end(), {0, key::down, key::down | key::pin, 0});
    if (state_after_keys(slot_of(waypoint)).player.grip.bears) {
      throw Error("a lantern can be left only on solid ground, and player {} is at {}", waypoint.player + 1,
                  coordinates(player.body.position));
    }
  }

  // Whether the event is something that the script did not ask for.
  bool is_mishap(const Event& event, const Waypoint& waypoint, ThingId sought) const {
    const bool is_own = event.player == slot_of(waypoint);
    const auto is_yet_to_move = [&](const Waypoint& other) { return slot_of(other) == event.player; };
    if (!is_own && std::ranges::any_of(unplanned_, is_yet_to_move)) return false;
    return event.kind == EventKind::death || event.kind == EventKind::bounce ||
           (is_own && event.kind == EventKind::take_lantern && event.thing != sought);
  }

  std::optional<Run> search(const SearchState& from, const BotGoal& goal) {
    if (goal.is_reached(from) && from.player.body.velocity == FixedVec{}) return Run{};
    budget_.allow(steps_per_waypoint);
    pathfinder_.begin(from, goal);
    return pathfinder_.advance() == Progress::found ? std::optional(pathfinder_.route().keys) : std::nullopt;
  }

  bool has_mishap(SearchState state, const Run& keys, const BotGoal& careful) {
    for (Tick i = 0; i < std::ssize(keys) || state.tick < simulator_.friends_end(); ++i) {
      const Keys pin = state.player.held & key::pin;
      if (std::ranges::any_of(simulator_.step(state, i < std::ssize(keys) ? keys[i] : pin), careful.forbids))
        return true;
    }
    return false;
  }

  void travel(const Waypoint& waypoint, SearchState from) {
    Run& run = runs_[slot_of(waypoint)];
    for (int i = 0; from.player.status == Status::dead && i < 10 * ticks_per_second; ++i) {
      run.push_back(0);
      simulator_.step(from, 0);
    }
    BotGoal goal = destinations_.goal_of(waypoint, from);
    goal.keeps_pin = holds_pin_.at(waypoint.player);
    goal.may_be_flung = true;
    std::optional<Run> keys = search(from, goal);
    if (!keys) {
      throw Error("found no way for player {} from {} at tick {}; it gets as near as {}", waypoint.player + 1,
                  coordinates(from.player.body.position), from.tick,
                  coordinates(pathfinder_.nearest_footing()));
    }
    // Looking out for mishaps makes a search slower, so it is done only where one happens.
    goal.forbids = [&, sought = goal.thing](const Event& event) {
      return is_mishap(event, waypoint, sought);
    };
    goal.is_safe = [&](const SearchState& state) { return !has_mishap(state, {}, goal); };
    if (has_mishap(from, *keys, goal)) keys = search(from, goal).value_or(*keys);
    run.insert(run.end(), keys->begin(), keys->end());
    if (goal.stays) arrivals_.push_back({waypoint, static_cast<Tick>(run.size()), goal.is_reached});
  }

  void check_tick(const WaypointStep& step, const Events& events) const {
    const bool goes_back = std::ranges::any_of(step, [](const Waypoint& waypoint) {
      return std::ranges::any_of(waypoint.keys, [](Keys keys) { return keys & key::respawn; });
    });
    for (const Event& event : events) {
      if (event.kind != EventKind::death || goes_back) continue;
      fail_at(step.front(), fmt::format("player {} dies at {} at tick {}", player_in(event.player) + 1,
                                        coordinates(event.position), event.tick));
    }
    for (const auto& [waypoint, tick, is_reached] : arrivals_) {
      if (tick != world_.tick || is_over()) continue;
      const SearchState state = state_in(world_, slot_of(waypoint));
      if (is_reached(state)) continue;
      fail_at(waypoint, fmt::format("what another player does meanwhile leaves player {} at {}; write that "
                                    "player's part first",
                                    waypoint.player + 1, coordinates(state.player.body.position)));
    }
  }

  void commit(const WaypointStep& step) {
    const Tick end = simulator_.friends_end();
    for (Events events; world_.tick < end && !is_over();) {
      step_world(world_, events);
      check_tick(step, events);
    }
    for (Run& run : runs_) run.resize(world_.tick, keys_after(run, end));
    arrivals_.clear();
  }

  const Level& level_;
  const RouteOptions& options_;
  Runs runs_;
  World world_;  // at the start of the step
  WorkBudget budget_;
  Simulator simulator_;
  Pathfinder pathfinder_{simulator_, route_style, 0};
  Destinations destinations_{simulator_, options_.names};

  std::size_t active_ = 0;  // whose body a lone player is in
  std::array<bool, max_waypoint_players> holds_pin_{};
  std::span<const Waypoint> unplanned_;  // the rest of the step
  std::vector<Arrival> arrivals_;
};

}  // namespace

std::string coordinates(FixedVec point) {
  const auto rounded = [](Fixed value) { return std::round(value.to_double() * 100) / 100; };
  return fmt::format("({}, {})", rounded(point.x), rounded(point.y));
}

Runs find_route(const Level& level, ModeId mode, std::string_view waypoints, const RouteOptions& options) {
  const std::vector<WaypointStep> steps = parse_waypoints(waypoints, options.is_alone);
  const std::size_t players = players_in(steps);
  if (options.is_alone && players > (mode_of(mode).keeps_together ? 2 : 1))
    throw Error(
        "the waypoints are for {} players, but a lone player has only two bodies, and only on a journey",
        players);
  Router router(level, mode, players, options);
  for (const WaypointStep& step : steps) {
    if (!router.is_over()) router.play(step);
  }
  return router.runs();
}

}  // namespace sidelong
