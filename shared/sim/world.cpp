#include "shared/sim/world.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "shared/sim/life.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {
namespace {

std::vector<Head>& heads_at(World& world, Tick tick) {
  const auto size = static_cast<Tick>(world.past_heads.size());
  return world.past_heads[(tick % size + size) % size];
}

}  // namespace

const PlayerSlot* World::find(PlayerId id) const {
  const auto slot = std::ranges::lower_bound(slots, id, {}, &PlayerSlot::id);
  return slot != slots.end() && slot->id == id ? &*slot : nullptr;
}

PlayerSlot* World::find(PlayerId id) { return const_cast<PlayerSlot*>(std::as_const(*this).find(id)); }

World start_world(ModeId mode, std::uint64_t seed) {
  const Mode& rules = mode_of(mode);
  return {.mode = mode, .tick = -rules.countdown_ticks, .ends_at = rules.time_limit_ticks, .random = {seed}};
}

PlayerSlot& add_player(World& world, const Level& level, PlayerId id, PartyId party) {
  Player player = starting_player(level, mode_of(world.mode), world.spawn_count++);
  if (world.tick > 0) player.timers.protection = rules_of(level).protection_ticks;
  return restore_player(world, {.id = id, .party = party, .player = player});
}

PlayerSlot& restore_player(World& world, PlayerSlot slot) {
  assert(!world.find(slot.id));
  const auto place = std::ranges::lower_bound(world.slots, slot.id, {}, &PlayerSlot::id);
  return *world.slots.insert(place, std::move(slot));
}

void remove_player(World& world, PlayerId id) {
  std::erase_if(world.slots, [&](const PlayerSlot& slot) { return slot.id == id; });
}

void list_heads(const World& world, std::vector<Head>& heads) {
  heads.clear();
  for (const PlayerSlot& slot : world.slots) {
    if (can_be_landed_on(slot.player)) heads.push_back({slot.player.body.position, slot.id, slot.party});
  }
  sort_heads(heads);
}

void step_players(World& world, const Level& level, Events& events, std::span<const Head> remote_heads) {
  const Mode& mode = mode_of(world.mode);
  if (!mode.isolates_players) {
    std::vector<Head>& heads = heads_at(world, world.tick);
    list_heads(world, heads);
    heads.insert(heads.end(), remote_heads.begin(), remote_heads.end());
    if (!remote_heads.empty()) sort_heads(heads);
  }
  ++world.tick;
  for (PlayerSlot& slot : world.slots) {
    const Tick lag = std::clamp<Tick>(slot.input.lag_ticks, 1, max_lag_ticks);
    const OtherHeads heads{slot.party, heads_at(world, world.tick - 1), heads_at(world, world.tick - lag)};
    step_player(slot.player, slot.input.keys,
                {level, mode, world.level_state_of(slot), events, world.tick, slot.id, heads});
  }
}

void step(World& world, const Level& level, Events& events) {
  step_players(world, level, events);
  if (world.outcome == Outcome::open && !world.slots.empty())
    mode_of(world.mode).update(world, level, events);
}

}  // namespace sidelong
