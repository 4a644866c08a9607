#include "shared/bot/pathfinder.hpp"

namespace sidelong::search {
namespace {

struct Attempt {
  FlightModel model;
  RiskLevel risk = RiskLevel::bold;
  SearchTerms terms;
};

constexpr FlightModel timid{7, false};
constexpr FlightModel usual{10, false};
constexpr FlightModel perfect{12, false};
constexpr FlightModel reckless{13, true};

// Each model up to `reckless` sees more ways than those before it.
constexpr std::array<Attempt, 9> attempts{{
    {usual, RiskLevel::bold, {0, 50'000}},
    {usual, RiskLevel::bold, {1, 120'000}},
    {timid, RiskLevel::sure, {0, 150'000}},
    {perfect, RiskLevel::bold, {1, 250'000}},
    {reckless, RiskLevel::bold, {1, 300'000}},
    {usual, RiskLevel::wild, {0, 2'500'000, true}},
    {timid, RiskLevel::wild, {1, 1'200'000}},
    {reckless, RiskLevel::wild, {2, 2'500'000}},
    {usual, RiskLevel::wild, {1, 4'500'000, true}},
}};
constexpr int first_perfect_attempt = 3;
constexpr int first_wild_attempt = 5;
constexpr std::size_t pins_per_attempt = 3;
constexpr int way_back_radius = 128;

Spot spot_of(const Level& level, const Player& player) {
  const Area area = playing_area(level);
  const Cell cell = cell_of(player.body.position);
  const Cell inside{cell.x, std::clamp(cell.y, area.low.y, area.high.y)};
  if (is_standing(player) || player.body.velocity == FixedVec{}) return {inside};
  return {inside, player.timers.rise > 0 ? phase::risen - 2 : usual.last() - (player.has_dash ? 10 : 2)};
}

}  // namespace

Pathfinder::Pathfinder(Simulator& simulator, const Manner& manner, std::uint64_t seed)
    : simulator_(simulator),
      manner_(manner),
      random_{seed},
      following_(std::make_shared<NavGrid>(simulator.level(), std::nullopt)) {}

FlightModel Pathfinder::bounded(FlightModel model) const {
  model.max_cells = manner_.max_cells;
  return model;
}

void Pathfinder::forget_way() {
  search_.reset();
  survey_.reset();
  guide_ = {};
  way_.stretches.clear();
}

void Pathfinder::begin(const SearchState& start, BotGoal goal, std::optional<FixedVec> footing) {
  forget_way();
  const Cell home = cell_of(footing.value_or(start.player.body.position));
  // Wherever the last way back still holds, the same places can be returned from.
  const bool is_same_region = way_back_ && way_back_->covers(home) &&
                              area_around(way_back_->target().low, way_back_radius / 2).contains(home);
  if (!goal.keeps_way_back) {
    way_back_.reset();
  } else if (!is_same_region && !start.player.body.pinned) {
    way_back_.emplace(following_, bounded(usual), area_around(home, 0), std::nullopt,
                      area_around(home, way_back_radius));
  }
  goal_ = std::move(goal);
  start_ = simulator_.without_coins(start);
  footing_ = footing;
  attempt_ = 0;
  way_ = {};
  failed_pins_.clear();
  fatal_route_.reset();
}

void Pathfinder::go_on_from(const SearchState& start) {
  search_.reset();
  const bool has_same_pin = start.player.body.pin == start_.player.body.pin;
  start_ = simulator_.without_coins(start);
  footing_.reset();
  fatal_route_.reset();
  const Body& body = start.player.body;
  const bool is_preparing = guide_.stretches.size() < way_.stretches.size() || way_.stretches.empty();
  const bool is_on_the_way = !guide_.stretches.empty() &&
                             guide_.stretches.front().nav_grid().pin().has_value() == body.pinned &&
                             guide_.stretches.front().covers(cell_of(body.position));
  if (!is_on_the_way && !(is_preparing && has_same_pin)) forget_way();
}

Progress Pathfinder::survey() {
  if (way_back_ && !way_back_->spread(simulator_.effort())) return Progress::working;
  if (!survey_) {
    const Attempt& attempt = attempts.at(attempt_);
    std::vector<Spot> starts{spot_of(simulator_.level(), start_.player)};
    if (footing_) starts.push_back({cell_of(*footing_)});
    SurveyTerms terms{.model = bounded(attempt.model),
                      .is_thorough = attempt.model.leap > usual.leap,
                      .max_risk = attempt.risk,
                      .failed_pins = failed_pins_,
                      .way_back = way_back_ ? &*way_back_ : nullptr,
                      .may_pin = manner_.may_pin,
                      .doubts_held_pin = attempt_ % 2 == 1};
    survey_.emplace(following_, goal_, std::move(terms), start_.player.body, starts);
  }
  const Progress progress = survey_->advance(simulator_.effort());
  if (progress == Progress::working) return progress;
  if (progress == Progress::gave_up) {
    attempt_ = std::max(attempt_, first_perfect_attempt - 1);
    const bool is_hopeless = attempt_ >= first_wild_attempt && way_.thing == no_thing;
    return is_hopeless ? Progress::gave_up : try_again();
  }
  way_ = survey_->way();
  bounds_ = survey_->bounds();
  guide_.way_back = way_.has_way_back && attempt_ == 0 ? &*way_back_ : nullptr;
  survey_.reset();
  return Progress::working;
}

Progress Pathfinder::try_again() {
  forget_way();
  if (++attempt_ < first_wild_attempt) return Progress::working;
  if (goal_.may_be_fatal && fatal_route_) {
    route_ = *fatal_route_;
    return Progress::found;
  }
  return goal_.tries_hard && attempt_ < std::ssize(attempts) ? Progress::working : Progress::gave_up;
}

Progress Pathfinder::search() {
  if (!search_) {
    SearchTerms terms = attempts.at(attempt_).terms;
    terms.pins_anywhere = terms.pins_anywhere && manner_.may_pin &&
                          std::ranges::any_of(simulator_.level().layers, &Layer::is_depth);
    terms.seed = random_.next();
    search_.emplace(simulator_, goal_, manner_, guide_, terms, start_);
  }
  const Progress progress = search_->advance();
  if (progress == Progress::working) return progress;
  const std::size_t reached = std::min(search_->stretch_reached(), way_.stretches.size() - 1);
  if (progress == Progress::found) {
    route_ = search_->route();
    search_.reset();
    for (std::size_t i = 0; i < reached; ++i) guide_.stretches.pop_front();
    way_.stretches.erase(way_.stretches.begin(),
                         way_.stretches.begin() + static_cast<std::ptrdiff_t>(reached));
    return progress;
  }
  if (!fatal_route_) fatal_route_ = search_->fatal_route();
  // A pin that was not got to, or led nowhere, makes way for another.
  const std::size_t blamed = way_.stretches[reached].pin ? reached : reached + 1;
  if (blamed > 0 && blamed < way_.stretches.size()) {
    failed_pins_.push_back(way_.stretches[blamed].from.cell);
    if (attempt_ < first_wild_attempt && failed_pins_.size() % pins_per_attempt != 0) --attempt_;
  }
  return try_again();
}

Progress Pathfinder::advance() {
  Progress progress = Progress::working;
  while (progress == Progress::working && simulator_.effort().is_left()) {
    if (way_.stretches.empty()) {
      progress = survey();
    } else if (!search_ && !guide_.stretches.empty() &&
               !guide_.stretches.back().spread(simulator_.effort())) {
      break;
    } else if (guide_.stretches.size() < way_.stretches.size()) {
      const Stretch& next = way_.stretches[guide_.stretches.size()];
      guide_.stretches.emplace_back(
          next.pin ? std::make_shared<NavGrid>(simulator_.level(), next.pin) : following_,
          bounded(attempts.at(attempt_).model), next.to, next.from, bounds_);
    } else {
      progress = search();
    }
  }
  return progress;
}

}  // namespace sidelong::search
