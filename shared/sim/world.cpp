#include "shared/sim/world.hpp"

#include <algorithm>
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
  if (world.tick > 0) player.timers.protection = tuning::protection_ticks;
  return restore_player(world, {.id = id, .party = party, .player = player});
}

PlayerSlot& restore_player(World& world, PlayerSlot slot) {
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

void step(World& world, const Level& level, Events& events) {
  const Mode& mode = mode_of(world.mode);
  if (!mode.isolates_players) list_heads(world, heads_at(world, world.tick));
  ++world.tick;
  for (PlayerSlot& slot : world.slots) {
    const Tick lag = std::clamp<Tick>(slot.input.lag_ticks, 1, tuning::max_lag_ticks);
    const OtherHeads other_heads{slot.party, heads_at(world, world.tick - 1),
                                 heads_at(world, world.tick - lag)};
    LevelState& level_state = mode.isolates_players ? slot.own_level_state : world.shared_level_state;
    step_player(slot.player, slot.input.keys,
                {level, mode, level_state, events, world.tick, slot.id, other_heads});
  }
  if (world.outcome == Outcome::open && !world.slots.empty()) mode.judge(world, level, events);
}

}  // namespace sidelong
