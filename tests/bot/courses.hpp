#pragma once

#include "shared/level/level.hpp"

// Test levels that each need one skill to finish.
namespace sidelong::courses {

struct Course {
  std::string name;
  Level (*make)() = nullptr;
  ModeId mode = ModeId::race;
  bool needs_pin = false;
};

std::vector<Course> all();

inline void PrintTo(const Course& course, std::ostream* out) { *out << course.name; }

// A race over gaps, walls, spikes and enemies. With `pin_gaps`, each hundred cells end in a gap to pin.
Level long_race(int width, int height, bool pin_gaps = false);

// A flat floor with a coin at its far end, and an enemy every 4 cells that patrols all of it.
Level enemy_floor(int width);

// Coins on ledges, with nothing that kills.
Level coin_hall(int width);

// The nearest coin lies below a drop that cannot be climbed.
Level one_way_drop();

// Two moving platforms cross a pit, one after the other.
Level two_shuttles();

// A keeper arena with two storeys, and a ledge that follows the lantern.
Level arena();

// A journey: the bearer walks along the top to a door, and ferries a friend over the pit to its plate.
Level ferry();
inline constexpr std::string_view ferry_waypoints = R"(
  1 to the lantern; 2 onto the ledge
  1 to x 46
  2 to the plate
  1 waits for the door, then to x 52
  both to the goal)";

}  // namespace sidelong::courses
