#pragma once

#include <array>
#include <vector>

#include "shared/level/level.hpp"
#include "shared/sim/event.hpp"
#include "shared/sim/lantern_copy.hpp"

namespace sidelong {

struct PlayerSlot;
struct World;

// A camera that one player carries for everybody. docs/mathematics.md has the rules.
struct Lantern {
  static constexpr Tick path_ticks = 64;

  PlayerId bearer = no_player;
  Tick since = 0;     // when the bearer last changed
  FixedVec target;    // where it flies to: the bearer's rule camera, or where it was left
  FixedVec fallback;  // where it goes if its bearer is lost: its home, unless the mode moves this
  std::array<FixedVec, path_ticks> path;  // a ring, by tick

  FixedVec& at(Tick tick) { return path[tick & (path_ticks - 1)]; }
  FixedVec at(Tick tick) const { return path[tick & (path_ticks - 1)]; }
  bool operator==(const Lantern&) const = default;
};

// Returns the level's lanterns, at home since `tick`.
std::vector<Lantern> lanterns_at_home(const Level& level, Tick tick);
// Gives a player who enters the world the copies of the others on their screen, or else new ones.
void copy_lanterns(const World& world, PlayerSlot& slot);

// A tick moves each slot's copies, then steps the players, and then moves the lanterns themselves.
void move_copies(const World& world, const Level& level, PlayerSlot& slot);
void move_lanterns(World& world, const Level& level, Events& events);

// Makes `taker`, who bears no other, the bearer.
void give_lantern(World& world, std::size_t index, PlayerSlot& taker);
// Takes the lantern from its bearer, if any, and sends it to `target`.
void drop_lantern(World& world, std::size_t index, FixedVec target);

}  // namespace sidelong
