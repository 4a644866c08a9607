#pragma once

#include <algorithm>
#include <concepts>

#include "shared/sim/world.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {

// One player in a world with no countdown, standing where it spawned.
struct SoloRun {
  // A template, so that a braced list of rows is never taken for a Level.
  explicit SoloRun(std::same_as<Level> auto played, ModeId mode = ModeId::coop)
      : level(std::move(played)), world(start_world(level, mode, 1)) {
    world.tick = 0;
    add_player(world, level, 0, 0);
  }
  explicit SoloRun(const AsciiRows& rows, ModeId mode = ModeId::coop) : SoloRun(ascii_level(rows), mode) {}

  SoloRun& hold(Keys keys, int ticks = 1) {
    for (int i = 0; i < ticks; ++i) {
      world.slots.front().input.keys = keys;
      step(world, level, events);
      highest = std::max(highest, y());
    }
    return *this;
  }

  // Holds the keys until the condition holds. Returns how many ticks that took, or 1,000.
  int hold_until(Keys keys, const auto& holds) {
    int ticks = 0;
    for (; ticks < 1000 && !holds(); ++ticks) hold(keys);
    return ticks;
  }

  Player& player() { return world.slots.front().player; }
  double x() { return player().body.position.x.to_double(); }
  double y() { return player().body.position.y.to_double(); }
  Vec2 cells_per_second() { return to_vec2(player().body.velocity) * ticks_per_second; }
  bool has_landed() { return (player().hit & side::bottom) != 0; }
  int count(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }

  Level level;
  World world;
  Events events;
  double highest = 0;
};

}  // namespace sidelong
