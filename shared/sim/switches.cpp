#include "shared/sim/switches.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

// A snapshot repeats the changes made since its baseline, which is never older than this.
constexpr Tick recent_door_ticks = 64;

PlayerId owner_for(const World& world, PlayerId player) {
  return mode_of(world.mode).isolates_players ? player : 0;
}

std::vector<PressedPlate> pressed_plates(const World& world, const Level& level) {
  std::vector<PressedPlate> pressed;
  for (const PlayerSlot& slot : world.slots) {
    if (slot.player.status != Status::alive) continue;
    const Box body = Box::around(slot.player.body.position, body_size);
    level.plate_index.for_each_near(body,
                                    [&](ThingId id) { pressed.push_back({owner_for(world, slot.id), id}); });
  }
  std::ranges::sort(pressed);
  pressed.erase(std::unique(pressed.begin(), pressed.end()), pressed.end());
  return pressed;
}

}  // namespace

Tick door_progress(const Level& level, const LevelState& level_state, ThingId door, Tick tick) {
  const DoorChange* change = level_state.find_door(door, tick);
  if (!change) return 0;
  const std::int64_t elapsed = std::int64_t{tick} - change->at;
  return static_cast<Tick>(std::clamp<std::int64_t>(change->progress + (change->opens ? elapsed : -elapsed),
                                                    0, period_of(level.things[door].motion) / 2));
}

std::vector<DoorChange> switch_doors(const Level& level, const LevelState& level_state,
                                     const Circuit& circuit, Tick tick, std::span<const PressedPlate> pressed,
                                     PlayerId owner) {
  const bool opens = std::ranges::all_of(circuit.switches, [&](ThingId id) {
    return level_state.is_gone(id, tick) || std::ranges::binary_search(pressed, PressedPlate{owner, id});
  });
  // The door first moves in the tick that is switch_delay_ticks after this one.
  const Tick at = tick + switch_delay_ticks - 1;
  std::vector<DoorChange> changes;
  for (const ThingId door : circuit.doors) {
    const DoorChange* last = level_state.find_door(door);
    if (opens != (last && last->opens))
      changes.push_back({door, owner, at, door_progress(level, level_state, door, at), opens});
  }
  return changes;
}

void update_switches(World& world, const Level& level, Events& events) {
  if (level.circuits.empty()) return;
  const std::vector<PressedPlate> before = std::exchange(world.pressed, pressed_plates(world, level));
  std::vector<PressedPlate> turned;
  std::ranges::set_symmetric_difference(before, world.pressed, std::back_inserter(turned));
  for (const Event& event : events) {
    if (event.tick == world.tick && event.thing != no_thing &&
        level.things[event.thing].kind == ThingKind::lever)
      turned.push_back({owner_for(world, event.player), event.thing});
  }
  std::set<std::pair<PlayerId, std::uint16_t>> circuits;
  for (const auto& [owner, id] : turned) circuits.emplace(owner, level.things[id].circuit);
  for (const auto& [owner, circuit] : circuits) {
    PlayerSlot* slot = world.find(owner);
    if (!slot && mode_of(world.mode).isolates_players) continue;
    LevelState& level_state = slot ? world.level_state_of(*slot) : world.shared_level_state;
    for (const DoorChange& change :
         switch_doors(level, level_state, level.circuits[circuit], world.tick, world.pressed, owner)) {
      level_state.add_door(change);
      world.recent_doors.push_back(change);
    }
  }
  std::erase_if(world.recent_doors,
                [&](const DoorChange& change) { return change.made() < world.tick - recent_door_ticks; });
  for (const DoorChange& change : world.recent_doors) {
    if (change.at == world.tick)
      events.push_back(
          {EventKind::door, no_player, world.tick, level.things[change.door].box.centre(), change.door});
  }
}

bool is_valid(const Level& level, const DoorChange& change) {
  constexpr Tick max_ticks = 1 << 30;
  return change.door < level.things.size() && level.things[change.door].kind == ThingKind::door &&
         change.at > -max_ticks && change.at < max_ticks;
}

}  // namespace sidelong
