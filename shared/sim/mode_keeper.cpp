// Keeper: only the lantern's bearer can take the one lit coin, and the others chase the bearer over the
// platforms that it moves.
#include <algorithm>
#include <utility>

#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

constexpr Tick safe_ticks = 3 * ticks_per_second / 2;

// Returns one of the third of the coins that are furthest from `from`.
ThingId far_coin(World& world, const Level& level, FixedVec from, ThingId except) {
  std::vector<ThingId> coins = level.coins;
  std::erase(coins, except);
  const auto distance = [&](ThingId id) {
    return std::pair(length(level.things[id].box.centre() - from), id);
  };
  const auto chosen = coins.begin() + world.random.between(0, static_cast<int>(coins.size() - 1) / 3);
  std::ranges::nth_element(coins, chosen, std::greater(), distance);
  return *chosen;
}

void prepare_keeper(World& world, const Level& level) {
  const ThingId lit = far_coin(world, level, level.home_of(0), no_thing);
  for (const ThingId coin : level.coins) {
    if (coin != lit) world.shared_level_state.set({coin, 0, world.tick, world.tick, never});
  }
}

void light_another(World& world, const Level& level, const Event& taken, Events& events) {
  const ThingId lit = far_coin(world, level, taken.position, taken.thing);
  world.shared_level_state.set({lit, taken.player, world.tick, world.tick, world.tick});
  events.push_back({EventKind::light, taken.player, world.tick, level.things[lit].box.centre(), lit});
}

bool dashes_into(const World& world, const PlayerSlot& chaser, const PlayerSlot& bearer) {
  if (!chaser.player.is_dashing() || &chaser == &bearer) return false;
  const OtherHeads heads = heads_seen_by(world, chaser);
  const std::span<const Head> seen = chaser.party == bearer.party ? heads.now : heads.seen;
  const auto head = std::ranges::find(seen, bearer.id, &Head::player);
  return head != seen.end() && longer_axis(head->position - chaser.player.body.position) < one_cell;
}

PlayerSlot* find_thief(World& world, const PlayerSlot& bearer, const Events& events) {
  if (!can_be_landed_on(bearer.player)) return nullptr;
  const auto thief = std::ranges::find_if(world.slots, [&](const PlayerSlot& chaser) {
    const auto is_landing = [&](const Event& event) {
      return event.kind == EventKind::bounce && event.tick == world.tick && event.player == chaser.id &&
             event.other == bearer.id;
    };
    return chaser.player.status == Status::alive &&
           (dashes_into(world, chaser, bearer) || std::ranges::any_of(events, is_landing));
  });
  return thief == world.slots.end() ? nullptr : &*thief;
}

void update_bearer(World& world, const Level& level, PlayerSlot& bearer, Events& events) {
  Player& player = bearer.player;
  Lantern& lantern = world.lanterns.front();
  // Leaving the lantern and taking it again earns no more safety.
  if (std::exchange(world.last_keeper, bearer.id) != bearer.id) player.timers.protection = safe_ticks;
  if (player.hit & side::bottom) lantern.fallback = player.body.position;
  if (player.status != Status::alive) {
    drop_lantern(world, 0, lantern.fallback);
    events.push_back(
        {EventKind::leave_lantern, bearer.id, world.tick, player.body.position, level.lanterns.front()});
  } else if (PlayerSlot* thief = find_thief(world, bearer, events)) {
    give_lantern(world, 0, *thief);
    world.last_keeper = thief->id;
    thief->player.timers.protection = safe_ticks;
    events.push_back({EventKind::take_lantern, thief->id, world.tick, thief->player.body.position,
                      level.lanterns.front(), bearer.id});
  }
}

void update_keeper(World& world, const Level& level, Events& events) {
  for (std::size_t i = 0, count = events.size(); i < count; ++i) {
    if (events[i].kind == EventKind::coin && events[i].tick == world.tick)
      light_another(world, level, Event(events[i]), events);
  }
  if (PlayerSlot* bearer = world.find(world.lanterns.front().bearer))
    update_bearer(world, level, *bearer, events);
  if (world.tick >= world.ends_at) world.outcome = Outcome::ranked;
}

}  // namespace

constinit const Mode keeper_mode{
    .id = ModeId::keeper,
    .title = "Keeper",
    .aim = "Carry the lantern to the coin",
    .description = "Only the lantern's bearer scores. Land on them or dash into them to take it.",
    .countdown_ticks = 3 * ticks_per_second,
    .time_limit_ticks = 90 * ticks_per_second,
    .only_bearer_scores = true,
    .records_points = true,
    .missing_from = [](const Level& level) -> std::string_view {
      if (level.lanterns.size() != 1) return "exactly one lantern";
      return level.coins.size() < 2 ? "two coins or more" : "";
    },
    .prepare = prepare_keeper,
    .update = update_keeper,
    .result = [](const World&,
                 const Score& score) { return score.coins > 0 ? std::optional(score.coins) : std::nullopt; },
    .rank_score = [](const Level&, const Score& score, FixedVec) -> double { return score.coins; },
};

}  // namespace sidelong
