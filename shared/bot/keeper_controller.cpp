#include "shared/bot/keeper_controller.hpp"

#include <algorithm>

#include "shared/bot/bot_goal.hpp"

namespace sidelong::search {
namespace {

struct KeeperTuning {
  Tick reaction_ticks = 0;  // how old its view of the others is
  int caution = 0;
  int dash_penalty = 0;
  int rest_percent = 0;  // the share of its searches on the ground that it skips, and stands instead
};

constexpr std::array<KeeperTuning, 3> keeper_tunings{{{26, 3, 70, 30}, {16, 6, 30, 10}, {8, 8, 8, 0}}};

constexpr Tick ticks_between_searches = 8;
constexpr int max_search_steps = 3000;
constexpr std::size_t max_watched = 4;
constexpr FlightModel keeper_model{.max_cells = 100'000};
constexpr std::size_t max_dead_ends = 32;
constexpr int furthest_drop = 12;
constexpr Fixed ambush_range = 12_cells;
constexpr Tick max_stuck_ticks = 5 * ticks_per_second;

const KeeperTuning& keeper_tuning(Strength strength) {
  return keeper_tunings.at(static_cast<std::size_t>(strength));
}

std::optional<FixedVec> lit_coin(const Observation& now) {
  const auto lit = std::ranges::find_if(now.level->coins,
                                        [&](ThingId id) { return !now.level_state.is_gone(id, now.tick); });
  return lit == now.level->coins.end() ? std::nullopt : std::optional(meeting_place(*now.level, *lit));
}

// Lanterns' layers are left out, since they will be elsewhere by the time that the bot gets there.
MoverForecast still_ground(const Observation& now) {
  const Level& level = *now.level;
  MoverForecast forecast;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    if (level.layers[i].link) forecast.tracks[i] = {};
  }
  for (const DoorChange& change : now.level_state.doors) {
    const Motion& motion = level.things[change.door].motion;
    forecast.tracks[mover_id_of(level, change.door)] = {
        offset_at(motion, change.opens ? period_of(motion) / 2 : 0)};
  }
  return forecast;
}

}  // namespace

KeeperController::KeeperController(const Observation& first, Strength strength, std::uint64_t seed)
    : level_(first.level),
      strength_(strength),
      random_{seed},
      simulator_(*level_, mode_of(first.mode), search_budget_),
      last_tick_(first.tick),
      rests_until_(random_.between(0, keeper_tuning(strength).reaction_ticks)) {}

bool KeeperController::is_for(const Observation& now) const {
  return now.level == level_ && now.tick >= last_tick_;
}

void KeeperController::look(const Observation& now) {
  Glimpse glimpse{now.tick, now.copies[0].position, {now.others.begin(), now.others.end()}};
  std::vector<Head>& others = glimpse.others;
  std::erase_if(others, [&](const Head& head) { return head.player == now.id; });
  const auto kept = others.begin() + static_cast<std::ptrdiff_t>(std::min(others.size(), max_watched));
  std::ranges::partial_sort(others, kept, {}, [&](const Head& head) {
    return std::tuple(head.player != now.lanterns[0].bearer,
                      longer_axis(head.position - now.player.body.position), head.player);
  });
  others.erase(kept, others.end());
  glimpses_.push_back(std::move(glimpse));
  while (std::ssize(glimpses_) > keeper_tuning(strength_).reaction_ticks) glimpses_.pop_front();
}

// A respawn looks like a great speed, and is taken as none.
std::optional<Sighting> KeeperController::sighting_of(PlayerId player) const {
  std::optional<Sighting> sighting;
  for (std::size_t i = 0; i < std::min<std::size_t>(glimpses_.size(), 2); ++i) {
    const auto head = std::ranges::find(glimpses_[i].others, player, &Head::player);
    if (head == glimpses_[i].others.end()) continue;
    FixedVec moved = sighting ? head->position - sighting->position : FixedVec{};
    if (longer_axis(moved) > one_cell) moved = {};
    moved.x = std::clamp(moved.x, -rules_1.run_speed, rules_1.run_speed);  // a dash is soon over
    sighting = {head->position, moved, glimpses_[i].tick};
  }
  return sighting;
}

Chase KeeperController::choose_chase(const Observation& now) const {
  const KeeperTuning& tuning = keeper_tuning(strength_);
  const FixedVec own = now.player.body.position;
  const std::optional<FixedVec> coin = lit_coin(now);
  const FixedVec lantern = glimpses_.front().lantern;
  Chase chase{.target = {lantern},
              .caution = tuning.caution,
              .dash_penalty = tuning.dash_penalty,
              .lantern = now.copies[0]};
  const PlayerId bearer = now.lanterns[0].bearer;
  if (now.player.grip.bears) {
    chase.aim = Chase::Aim::coin;
    chase.target = {coin.value_or(own)};
    for (const Head& head : glimpses_.front().others) chase.threats.push_back(*sighting_of(head.player));
  } else if (bearer == no_player) {
    chase.aim = Chase::Aim::touch;
  } else if (coin && length(lantern - own) > ambush_range && length(*coin - own) < length(*coin - lantern)) {
    // Nobody outruns the bearer, so a chaser who is ahead cuts it off at the coin.
    chase.target = {*coin};
  } else if (const std::optional<Sighting> seen = sighting_of(bearer)) {
    chase.aim = Chase::Aim::steal;
    chase.target = *seen;
  }
  return chase;
}

// The old field is followed until the new one has spread as far as the bot.
void KeeperController::aim_field(const Observation& now, FixedVec target) {
  if (next_field_) return;
  MoverForecast forecast = still_ground(now);
  const bool has_same_ground = nav_grid_ && nav_grid_->forecast() == forecast;
  if (!has_same_ground) nav_grid_ = std::make_shared<NavGrid>(*level_, std::move(forecast), std::nullopt);
  const Area area = playing_area(*level_);
  const auto inside = [&](FixedVec point) {
    return Cell{std::clamp(point.x.floor(), 0, area.high.x), std::clamp(point.y.floor(), 0, area.high.y)};
  };
  Cell cell = inside(target);
  // A rival in the air is met where they will land.
  for (int drop = 0; !now.player.grip.bears && now.lanterns[0].bearer != no_player && drop < furthest_drop;
       ++drop) {
    if (!is_foothold(*nav_grid_, cell - Cell{0, drop})) continue;
    cell.y -= drop;
    break;
  }
  const Cell own = inside(now.player.body.position);
  if (field_ && has_same_ground && field_->target().low == cell && field_->covers(own)) return;
  next_field_.emplace(nav_grid_, keeper_model, Area{cell, cell}, FlightState{own}, area);
}

bool KeeperController::is_stuck(const Observation& now, FixedVec target) {
  const FixedVec own = now.player.body.position;
  if (longer_axis(own - stuck_at_) > 4_cells || longer_axis(own - target) < 4_cells) {
    stuck_at_ = own;
    stuck_since_ = now.tick;
  }
  if (now.tick - std::max(stuck_since_, 0) < max_stuck_ticks) return false;
  stuck_since_ = now.tick;
  return true;
}

void KeeperController::search(const Observation& now, Chase chase, int effort) {
  const FixedVec own = now.player.body.position;
  const bool stands = is_standing(now.player);
  if (stands && random_.between(1, 100) <= keeper_tuning(strength_).rest_percent) return plan_.clear();
  search_budget_.allow(std::min(effort * ticks_between_searches / 2, max_search_steps));
  search_budget_.spend_marks(now.level_state.marks.size());
  chase.dead_ends = dead_ends_;
  chase.action_ticks = static_cast<std::uint8_t>(random_.between(5, 7));
  const SearchState start{now.player, now.level_state, now.tick, now.id};
  ChaseSearch chase_search(simulator_, *field_, chase, start);
  plan_ = chase_search.find(plan_);
  if (stands && chase_search.leads_nowhere() && dead_ends_.size() < max_dead_ends) dead_ends_.push_back(own);
}

Keys KeeperController::decide(const Observation& now, int effort) {
  last_tick_ = now.tick;
  look(now);
  // Half of the effort goes into fields. The rest is saved up for a search, for which the bots take turns.
  field_budget_.allow(effort / 2 + 1);
  const bool is_turn = (now.tick + now.id) % ticks_between_searches == 0;
  if (now.player.status != Status::alive) plan_.clear();
  std::optional<Chase> chase;
  if (is_turn && now.player.status == Status::alive) {
    chase = choose_chase(now);
    aim_field(now, chase->target.at(now.tick));
  }
  if (next_field_ && next_field_->spread(field_budget_)) {
    if (field_ && field_->target().low != next_field_->target().low) dead_ends_.clear();
    field_ = std::exchange(next_field_, std::nullopt);
  }
  if (chase && field_ && now.tick >= rests_until_) {
    if (is_stuck(now, chase->target.position)) return key::respawn;
    search(now, std::move(*chase), effort);
  }
  if (plan_.empty()) return 0;
  const Keys keys = plan_.front();
  plan_.erase(plan_.begin());
  return keys;
}

}  // namespace sidelong::search
