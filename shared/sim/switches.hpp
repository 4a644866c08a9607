#pragma once

#include <span>

#include "shared/sim/level_state.hpp"

namespace sidelong {

struct World;

// A plate with a living body on it.
struct PressedPlate {
  PlayerId owner = 0;  // whose plate it is, where each player has their own
  ThingId plate = 0;

  auto operator<=>(const PressedPlate&) const = default;
};

// Returns how many ticks along its path a door is.
Tick door_progress(const Level& level, const LevelState& level_state, ThingId door, Tick tick);

// Returns the changes that a circuit's doors need, now that its switches are as they are at `tick`. `pressed`
// is sorted.
std::vector<DoorChange> switch_doors(const Level& level, const LevelState& level_state,
                                     const Circuit& circuit, Tick tick,
                                     std::span<const PressedPlate> pressed = {}, PlayerId owner = 0);

// Whether the change is of a door that the level has, at a time that the simulation can count with.
bool is_valid(const Level& level, const DoorChange& change);

// Finds the switches that this tick has turned, and schedules their doors. Only the server runs it.
void update_switches(World& world, const Level& level, Events& events);

}  // namespace sidelong
