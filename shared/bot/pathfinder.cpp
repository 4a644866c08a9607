#include "shared/bot/pathfinder.hpp"

namespace sidelong::search {
namespace {

constexpr FlightModel short_leap_model{7, false};
constexpr FlightModel normal_model{10, false};
constexpr FlightModel long_leap_model{12, false};
constexpr FlightModel wall_climb_model{13, true};

// Each model up to `wall_climb_model` finds more paths than those before it.
constexpr std::array<Attempt, 9> attempts{{
    {normal_model, RiskLevel::bold, {0, 50'000}},
    {normal_model, RiskLevel::bold, {1, 120'000}},
    {short_leap_model, RiskLevel::sure, {0, 150'000}},
    {long_leap_model, RiskLevel::bold, {1, 250'000}},
    {wall_climb_model, RiskLevel::bold, {1, 300'000}},
    {normal_model, RiskLevel::wild, {0, 2'500'000, true}},
    {short_leap_model, RiskLevel::wild, {1, 1'200'000}},
    {wall_climb_model, RiskLevel::wild, {2, 2'500'000}},
    {normal_model, RiskLevel::wild, {1, 4'500'000, true}},
}};
constexpr Attempt flung_attempt{normal_model, RiskLevel::wild, {1, 500'000}};
constexpr int first_long_leap_attempt = 3;
constexpr int first_wild_attempt = 5;
constexpr std::size_t pins_per_attempt = 3;
constexpr int way_back_radius = 128;

FlightState flight_state_of(const Level& level, const Player& player) {
  const Area area = playing_area(level);
  const Cell cell = cell_of(player.body.position);
  const Cell inside{cell.x, std::clamp(cell.y, area.low.y, area.high.y)};
  if (is_standing(player) || player.body.velocity == FixedVec{}) return {inside};
  return {inside,
          player.timers.rise > 0 ? phase::risen - 2 : normal_model.last() - (player.has_dash ? 10 : 2)};
}

}  // namespace

Pathfinder::Pathfinder(Simulator& simulator, const SearchOptions& options, std::uint64_t seed)
    : simulator_(simulator),
      options_(options),
      random_{seed},
      following_(std::make_shared<NavGrid>(simulator.level(), MoverForecast{}, std::nullopt)) {}

const Attempt& Pathfinder::attempt() const {
  return goal_.may_be_flung && attempt_ == first_wild_attempt ? flung_attempt : attempts.at(attempt_);
}

void Pathfinder::update_nav_grid(const SearchState& start) {
  MoverForecast forecast = forecast_movers(simulator_, start);
  const Body& body = start.player.body;
  const std::optional<FixedVec> pin = goal_.keeps_pin && body.pinned ? std::optional(body.pin) : std::nullopt;
  if (forecast == following_->forecast() && pin == following_->pin()) return;
  following_ = std::make_shared<NavGrid>(simulator_.level(), std::move(forecast), pin);
  way_back_.reset();
}

FlightModel Pathfinder::bounded(FlightModel model) const {
  model.max_cells = options_.max_cells;
  return model;
}

void Pathfinder::forget_path() {
  search_.reset();
  planner_.reset();
  heuristic_ = {};
  path_.segments.clear();
}

void Pathfinder::begin(const SearchState& start, BotGoal goal, std::optional<FixedVec> footing) {
  forget_path();
  goal_ = std::move(goal);
  update_nav_grid(start);
  const Cell home = cell_of(footing.value_or(start.player.body.position));
  // Wherever the last way back still holds, the same places can be returned from.
  const bool is_same_region = way_back_ && way_back_->covers(home) &&
                              area_around(way_back_->target().low, way_back_radius / 2).contains(home);
  if (!goal_.keeps_way_back) {
    way_back_.reset();
  } else if (!is_same_region && !start.player.body.pinned) {
    way_back_.emplace(following_, bounded(normal_model), area_around(home, 0), std::nullopt,
                      area_around(home, way_back_radius));
  }
  nearest_footing_ = start.player.body.position;
  start_ = simulator_.without_coins(start);
  footing_ = footing;
  attempt_ = 0;
  path_ = {};
  failed_pins_.clear();
  fatal_route_.reset();
}

void Pathfinder::resume_from(const SearchState& start) {
  search_.reset();
  const bool has_same_pin = start.player.body.pin == start_.player.body.pin;
  start_ = simulator_.without_coins(start);
  footing_.reset();
  fatal_route_.reset();
  const Body& body = start.player.body;
  const bool is_preparing = heuristic_.segments.size() < path_.segments.size() || path_.segments.empty();
  const bool is_on_path = !heuristic_.segments.empty() &&
                          heuristic_.segments.front().nav_grid().pin().has_value() == body.pinned &&
                          heuristic_.segments.front().covers(cell_of(body.position));
  if (!is_on_path && !(is_preparing && has_same_pin)) forget_path();
}

Progress Pathfinder::plan_coarse_path() {
  if (way_back_ && !way_back_->spread(simulator_.budget())) return Progress::working;
  if (!planner_) {
    std::vector<FlightState> starts{flight_state_of(simulator_.level(), start_.player)};
    if (footing_) starts.push_back({cell_of(*footing_)});
    CoarsePlannerParams params{.model = bounded(attempt().model),
                               .is_thorough = attempt().model.leap > normal_model.leap,
                               .max_risk = attempt().risk,
                               .failed_pins = failed_pins_,
                               .way_back = way_back_ ? &*way_back_ : nullptr,
                               .may_pin = options_.may_pin && !goal_.keeps_pin,
                               .doubts_held_pin = attempt_ % 2 == 1 && !goal_.keeps_pin};
    planner_.emplace(following_, goal_, std::move(params), start_.player.body, starts);
  }
  const Progress progress = planner_->advance(simulator_.budget());
  if (progress == Progress::working) return progress;
  if (progress == Progress::gave_up) {
    if (attempt_ == 0) nearest_footing_ = planner_->nearest_footing();
    attempt_ = std::max(attempt_, first_long_leap_attempt - 1);
    const bool is_hopeless = attempt_ >= first_wild_attempt && path_.thing == no_thing;
    return is_hopeless ? Progress::gave_up : try_again();
  }
  path_ = planner_->path();
  bounds_ = planner_->bounds();
  heuristic_.way_back = path_.has_way_back && attempt_ == 0 ? &*way_back_ : nullptr;
  planner_.reset();
  return Progress::working;
}

Progress Pathfinder::try_again() {
  forget_path();
  if (++attempt_ < first_wild_attempt) return Progress::working;
  if (goal_.may_be_flung && attempt_ == first_wild_attempt) return Progress::working;
  if (goal_.may_be_fatal && fatal_route_) {
    route_ = *fatal_route_;
    return Progress::found;
  }
  return goal_.tries_hard && attempt_ < std::ssize(attempts) ? Progress::working : Progress::gave_up;
}

Progress Pathfinder::search() {
  if (!search_) {
    KeySearchParams params = attempt().params;
    params.pins_anywhere = params.pins_anywhere && options_.may_pin &&
                           std::ranges::any_of(simulator_.level().layers, &Layer::is_depth);
    params.seed = random_.next();
    search_.emplace(simulator_, goal_, options_, heuristic_, params, start_);
  }
  const Progress progress = search_->advance();
  if (progress == Progress::working) return progress;
  const std::size_t reached = std::min(search_->segment_reached(), path_.segments.size() - 1);
  if (progress == Progress::found) {
    route_ = search_->route();
    search_.reset();
    for (std::size_t i = 0; i < reached; ++i) heuristic_.segments.pop_front();
    path_.segments.erase(path_.segments.begin(),
                         path_.segments.begin() + static_cast<std::ptrdiff_t>(reached));
    return progress;
  }
  if (attempt_ == 0) nearest_footing_ = search_->nearest_footing();
  if (!fatal_route_) fatal_route_ = search_->fatal_route();
  // A pin that was not reached, or led nowhere, is excluded so that another is tried.
  const std::size_t blamed = path_.segments[reached].pin ? reached : reached + 1;
  if (blamed > 0 && blamed < path_.segments.size()) {
    failed_pins_.push_back(path_.segments[blamed].from.cell);
    if (attempt_ < first_wild_attempt && failed_pins_.size() % pins_per_attempt != 0) --attempt_;
  }
  return try_again();
}

Progress Pathfinder::advance() {
  Progress progress = Progress::working;
  while (progress == Progress::working && simulator_.budget().is_left()) {
    if (path_.segments.empty()) {
      progress = plan_coarse_path();
    } else if (!search_ && !heuristic_.segments.empty() &&
               !heuristic_.segments.back().spread(simulator_.budget())) {
      break;
    } else if (heuristic_.segments.size() < path_.segments.size()) {
      const PathSegment& next = path_.segments[heuristic_.segments.size()];
      heuristic_.segments.emplace_back(
          next.pin == following_->pin()
              ? following_
              : std::make_shared<NavGrid>(simulator_.level(), following_->forecast(), next.pin),
          bounded(attempt().model), next.to, next.from, bounds_);
    } else {
      progress = search();
    }
  }
  return progress;
}

}  // namespace sidelong::search
