// Rush: most coins when time is up. Coins come back, and landing on a rival spills some of theirs.
#include <algorithm>

#include "shared/sim/terrain.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

constexpr int coins_per_spill = 3;
constexpr std::size_t max_spilled = 96;
constexpr Tick protection_after_spill = ticks_per_second;

// Returns where a spilled coin lands: a few cells to one side, short of any wall.
FixedVec spill_target(World& world, const Level& level, FixedVec from, int way) {
  const FixedVec stride{quarter_cell * way, Fixed{world.random.between(0, quarter_cell.units / 2)}};
  FixedVec target = from;
  for (int strides = world.random.between(7, 16); strides > 0; --strides) {
    const FixedVec next = target + stride;
    if (next.x != within_edges(level, next.x) || level.ground().collision.at(cell_of(next + stride))) break;
    target = next;
  }
  return target;
}

void spill(World& world, const Level& level, Event landing, Events& events) {
  PlayerSlot* rival = world.find(landing.other);
  if (!rival || !can_be_landed_on(rival->player) || rival->player.score.coins == 0) return;
  Player& player = rival->player;
  const FixedVec from = player.body.position;
  for (int i = 0; i < coins_per_spill && player.score.coins > 0 && world.spilled.size() < max_spilled; ++i) {
    --player.score.coins;
    world.spilled.push_back(
        {from, spill_target(world, level, from, (i + world.tick) % 2 ? 1 : -1), world.tick});
  }
  player.timers.protection = protection_after_spill;
  events.push_back({EventKind::spill, rival->id, world.tick, from, no_thing, landing.player});
}

bool is_picked_up(World& world, const SpilledCoin& coin, Events& events) {
  if (world.tick < coin.made + SpilledCoin::flight_ticks) return false;
  const auto taker = std::ranges::find_if(world.slots, [&](const PlayerSlot& slot) {
    return slot.player.status == Status::alive &&
           Box::around(slot.player.body.position, body_size).overlaps(Box::around(coin.to, coin_size));
  });
  if (taker == world.slots.end()) return false;
  ++taker->player.score.coins;
  events.push_back({EventKind::coin, taker->id, world.tick, taker->player.body.position});
  return true;
}

void update_rush(World& world, const Level& level, Events& events) {
  for (std::size_t i = 0, count = events.size(); i < count; ++i) {
    if (events[i].kind == EventKind::bounce && events[i].tick == world.tick)
      spill(world, level, events[i], events);
  }
  std::erase_if(world.spilled, [&](const SpilledCoin& coin) {
    return world.tick >= coin.made + SpilledCoin::life_ticks || is_picked_up(world, coin, events);
  });
  if (world.tick >= world.ends_at) world.outcome = Outcome::ranked;
}

}  // namespace

constinit const Mode rush_mode{
    .id = ModeId::rush,
    .title = "Rush",
    .aim = "Most coins wins",
    .description = "Most coins wins. Land on a rival to spill theirs.",
    .countdown_ticks = 3 * ticks_per_second,
    .time_limit_ticks = 75 * ticks_per_second,
    .coin_return_ticks = 10 * ticks_per_second,
    .records_points = true,
    .missing_from = [](const Level& level) -> std::string_view {
      return level.coins.empty() ? "coins, and the level has none" : "";
    },
    .update = update_rush,
    .result = [](const World&,
                 const Score& score) { return score.coins > 0 ? std::optional(score.coins) : std::nullopt; },
    .rank_score = [](const Level&, const Score& score, FixedVec) -> double { return score.coins; },
};

}  // namespace sidelong
