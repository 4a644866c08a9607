#include "shared/sim/world.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "shared/sim/life.hpp"
#include "shared/sim/spare_body.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {
namespace {

constexpr Tick ticks_between_calls = ticks_per_second / 2;

void answer_calls(World& world, const Level& level, Events& events) {
  // A swap can add a slot, so this goes by index.
  for (std::size_t i = 0; i < world.slots.size(); ++i) {
    PlayerSlot& slot = world.slots[i];
    const bool calls = (slot.input.keys & key::call) != 0;
    if (std::exchange(slot.held_call, calls) || !calls || world.tick <= 0) continue;
    if (can_swap(world, slot)) {
      swap_bodies(world, level, events);
    } else if (world.tick >= slot.next_call) {
      slot.next_call = world.tick + ticks_between_calls;
      events.push_back({EventKind::call, slot.id, world.tick, slot.player.body.position});
    }
  }
}

auto& heads_at(auto& world, Tick tick) {
  const auto size = static_cast<Tick>(world.past_heads.size());
  return world.past_heads[(tick % size + size) % size];
}

}  // namespace

const PlayerSlot* World::find(PlayerId id) const {
  const auto slot = std::ranges::lower_bound(slots, id, {}, &PlayerSlot::id);
  return slot != slots.end() && slot->id == id ? &*slot : nullptr;
}

PlayerSlot* World::find(PlayerId id) { return const_cast<PlayerSlot*>(std::as_const(*this).find(id)); }

World start_world(const Level& level, ModeId mode, std::uint64_t seed) {
  const Mode& rules = mode_of(mode);
  World world{
      .mode = mode, .tick = -rules.countdown_ticks, .ends_at = rules.time_limit_ticks, .random = {seed}};
  world.lanterns = lanterns_at_home(level, world.tick);
  if (rules.prepare) rules.prepare(world, level);
  return world;
}

PlayerSlot& add_player(World& world, const Level& level, PlayerId id, PartyId party) {
  Player player = starting_player(level, mode_of(world.mode), world.spawn_count++);
  if (world.save.checkpoint != no_thing)
    player.body.position = checkpoint_position(level, world.save.checkpoint);
  if (world.tick > 0) player.timers.protection = rules_of(level).protection_ticks;
  return restore_player(world, {.id = id, .party = party, .player = player});
}

PlayerSlot& restore_player(World& world, PlayerSlot slot) {
  if (world.save.checkpoint != no_thing) slot.player.score.checkpoint = world.save.checkpoint;
  if (world.has_spare) take_over_spare(world, slot);
  assert(!world.find(slot.id));
  copy_lanterns(world, slot);
  const auto place = std::ranges::lower_bound(world.slots, slot.id, {}, &PlayerSlot::id);
  return *world.slots.insert(place, std::move(slot));
}

void remove_player(World& world, PlayerId id) {
  if (!world.find(id)) return;
  // A spare body goes with the only player that there is.
  const bool is_last = std::exchange(world.has_spare, false);
  std::erase_if(world.slots, [&](const PlayerSlot& slot) { return is_last || slot.id == id; });
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    const Lantern& lantern = world.lanterns[i];
    if (lantern.bearer != no_player && !world.find(lantern.bearer)) drop_lantern(world, i, lantern.fallback);
  }
}

void list_heads(const World& world, std::vector<Head>& heads) {
  heads.clear();
  for (const PlayerSlot& slot : world.slots) {
    if (can_be_landed_on(slot.player)) heads.push_back({slot.player.body.position, slot.id, slot.party});
  }
  sort_heads(heads);
}

OtherHeads heads_seen_by(const World& world, const PlayerSlot& slot) {
  const Tick lag = std::clamp<Tick>(slot.input.lag_ticks, 1, max_lag_ticks);
  return {slot.party, heads_at(world, world.tick - 1), heads_at(world, world.tick - lag)};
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
    move_copies(world, level, slot);
    step_player(slot.player, slot.input.keys,
                {level,
                 mode,
                 world.level_state_of(slot),
                 events,
                 world.tick,
                 slot.id,
                 heads_seen_by(world, slot),
                 {slot.lanterns.data(), world.lanterns.size()},
                 world.no_deaths});
  }
  move_lanterns(world, level, events);
}

void step(World& world, const Level& level, Events& events) {
  step_players(world, level, events);
  if (world.outcome == Outcome::open && !world.slots.empty())
    mode_of(world.mode).update(world, level, events);
  answer_calls(world, level, events);
  update_switches(world, level, events);
}

}  // namespace sidelong
