#include "shared/sim/world.hpp"

#include <algorithm>
#include <utility>

#include "shared/sim/life.hpp"
#include "shared/sim/turn.hpp"

namespace sidelong {
namespace {

std::vector<Head>& heads_at(World& world, Tick tick) {
  const auto size = static_cast<Tick>(world.past_heads.size());
  return world.past_heads[(tick % size + size) % size];
}

}  // namespace

const Entrant* World::find(PlayerId id) const {
  const auto entrant = std::ranges::lower_bound(entrants, id, {}, &Entrant::id);
  return entrant != entrants.end() && entrant->id == id ? &*entrant : nullptr;
}

Entrant* World::find(PlayerId id) { return const_cast<Entrant*>(std::as_const(*this).find(id)); }

World start_world(ModeId mode, std::uint64_t seed) {
  const Mode& rules = mode_of(mode);
  return {.mode = mode, .tick = -rules.countdown_ticks, .ends_at = rules.time_limit_ticks, .random = {seed}};
}

Entrant& enter(World& world, const Level& level, PlayerId id, PartyId party) {
  Player player = starting_player(level, mode_of(world.mode), world.entries++);
  if (world.tick > 0) player.timers.protection = tuning::protection_ticks;
  return re_enter(world, {.id = id, .party = party, .player = player});
}

Entrant& re_enter(World& world, Entrant entrant) {
  const auto place = std::ranges::lower_bound(world.entrants, entrant.id, {}, &Entrant::id);
  return *world.entrants.insert(place, std::move(entrant));
}

void leave(World& world, PlayerId id) {
  std::erase_if(world.entrants, [&](const Entrant& entrant) { return entrant.id == id; });
}

void list_heads(const World& world, std::vector<Head>& heads) {
  heads.clear();
  for (const Entrant& entrant : world.entrants) {
    if (can_be_landed_on(entrant.player))
      heads.push_back({entrant.player.body.position, entrant.id, entrant.party});
  }
  sort_heads(heads);
}

void step(World& world, const Level& level, Events& events) {
  const Mode& mode = mode_of(world.mode);
  if (!mode.apart) list_heads(world, heads_at(world, world.tick));
  ++world.tick;
  for (Entrant& entrant : world.entrants) {
    const Tick lag = std::clamp<Tick>(entrant.input.lag_ticks, 1, tuning::max_lag_ticks);
    const Rivals rivals{entrant.party, heads_at(world, world.tick - 1), heads_at(world, world.tick - lag)};
    Fates& fates = mode.apart ? entrant.own_fates : world.shared_fates;
    step_player(entrant.player, entrant.input.keys,
                {level, mode, fates, events, world.tick, entrant.id, rivals});
  }
  if (world.outcome == Outcome::open && !world.entrants.empty()) mode.judge(world, level, events);
}

}  // namespace sidelong
