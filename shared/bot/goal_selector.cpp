#include "shared/bot/goal_selector.hpp"

#include <algorithm>
#include <utility>

#include "shared/bot/actions.hpp"

namespace sidelong::search {
namespace {

constexpr Tick blacklist_ticks = 20 * ticks_per_second;
constexpr Tick ticks_to_lie_in_wait = 3 * ticks_per_second;
constexpr Fixed spilled_coin_reach = 10_cells;
constexpr Fixed within_a_step = 3_cells;
constexpr std::size_t max_neighbours = 8;

std::vector<Head> nearest_others(const Observation& now) {
  std::vector<Head> others(now.others.begin(), now.others.end());
  std::erase_if(others, [&](const Head& head) { return head.player == now.id; });
  const auto kept = others.begin() + static_cast<std::ptrdiff_t>(std::min(others.size(), max_neighbours));
  std::ranges::partial_sort(others, kept, {}, [&](const Head& head) {
    return std::pair(length(head.position - now.player.body.position), head.player);
  });
  others.erase(kept, others.end());
  return others;
}

// A coin is left to whoever is nearest. Players who stand together compute the same tie-break for each area
// of the level, so they split up without communicating.
bool is_own_share(FixedVec coin, const Head& own, const std::vector<Head>& others) {
  const auto claim = [&](const Head& head) {
    const std::uint64_t lot = hash_combine(hash_combine(head.player, coin.x.floor() / 8), coin.y.floor() / 4);
    return length(coin - head.position).floor() + static_cast<int>(lot % 8);
  };
  return length(coin - own.position) < within_a_step ||
         std::ranges::none_of(others, [&](const Head& other) { return claim(other) < claim(own); });
}

std::optional<FixedVec> nearest_spilled(const Observation& now, const Plan& plan, const SearchState& from) {
  std::optional<FixedVec> nearest;
  Fixed shortest = spilled_coin_reach;
  for (const SpilledCoin& coin : now.spilled) {
    const Fixed distance = length(coin.to - from.player.body.position);
    const bool lasts = coin.made + SpilledCoin::life_ticks > from.tick + ticks_per_second;
    if (!lasts || distance >= shortest || plan.passes(Box::around(coin.to, coin_size))) continue;
    nearest = coin.to;
    shortest = distance;
  }
  return nearest;
}

}  // namespace

BotGoal GoalSelector::choose(const Observation& now, const Plan& plan, const SearchState& from) {
  const Level& level = *now.level;
  if (is_after_a_switch() && from.level_state.is_gone(switch_, from.tick)) switch_ = no_thing;
  if (is_after_a_switch()) return thing_goal(level, from, switch_);
  if (mode_of(now.mode).finishes_at_goal) return race_goal(level, tries_hard_);
  BotGoal goal{.place = nearest_spilled(now, plan, from), .keeps_way_back = true, .tries_hard = tries_hard_};
  goal.may_be_fatal = tries_hard_ && now.player.score.lives != 1;
  // With every coin gone, the bot goes to where one will soon be back.
  const Tick when =
      from.tick + (coins_left(level, from.level_state, from.tick) == 0 ? ticks_to_lie_in_wait : 0);
  goal.wants = [this, &level, &from, when](ThingId id) {
    const auto blacklisted = blacklisted_until_.find(id);
    return level.things[id].kind == ThingKind::coin && !from.level_state.is_gone(id, when) &&
           (blacklisted == blacklisted_until_.end() || blacklisted->second <= from.tick);
  };
  if (now.mode != ModeId::coop) return goal;
  goal.prefers = [&level, own = Head{from.player.body.position, now.id}, others = nearest_others(now)](
                     ThingId id) { return is_own_share(meeting_place(level, id), own, others); };
  return goal;
}

void GoalSelector::note_success() {
  if (std::exchange(switch_, no_thing) != no_thing) return;
  tried_switches_.clear();
  first_failure_ = never;
  has_gone_back_ = tries_hard_ = false;
}

bool GoalSelector::note_failure(const Observation& now, ThingId target) {
  const Mode& mode = mode_of(now.mode);
  if (!mode.finishes_at_goal && coins_left(*now.level, now.level_state, now.tick) == 0) return false;
  if (target != no_thing && !mode.finishes_at_goal && !is_after_a_switch()) {
    first_failure_ = std::min(first_failure_, now.tick);
    blacklisted_until_[target] = now.tick + blacklist_ticks;
    return false;
  }
  // A door may be in the way. Once every switch has been tried, the next failure starts over.
  switch_ = next_switch(*now.level, {now.player, now.level_state, now.tick}, tried_switches_);
  if (is_after_a_switch()) {
    tried_switches_.insert(switch_);
    return false;
  }
  tried_switches_.clear();
  first_failure_ = std::min(first_failure_, now.tick);
  // Coins that come back are worth waiting for.
  if (mode.coin_return_ticks != never && now.tick - first_failure_ <= mode.coin_return_ticks) return false;
  const FixedVec checkpoint = start_position(now.level->things[now.player.score.checkpoint]);
  const bool helps = length(checkpoint - now.player.body.position) > within_a_step;
  if (helps && now.player.score.lives != 1 && !std::exchange(has_gone_back_, true)) return true;
  tries_hard_ = mode.coin_return_ticks == never;
  blacklisted_until_.clear();
  return false;
}

Keys fly_to_a_friend(const Observation& now) {
  const std::vector<Head> friends = nearest_others(now);
  if (friends.empty()) return 0;
  constexpr int braking_ticks = 6;
  const Body& body = now.player.body;
  const FixedVec gap = friends.front().position - body.position - body.velocity * braking_ticks;
  const auto towards = [](Fixed distance, Keys less, Keys more) -> Keys {
    if (magnitude(distance) < half_cell) return 0;
    return distance < Fixed{} ? less : more;
  };
  return towards(gap.x, key::left, key::right) | towards(gap.y, key::down, key::jump);
}

}  // namespace sidelong::search
