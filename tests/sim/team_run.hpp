#pragma once

#include "tests/support/solo_run.hpp"

namespace sidelong {

// Several players on one screen, at the spawns from left to right, in a world with no countdown.
struct TeamRun {
  explicit TeamRun(Level played, ModeId mode = ModeId::journey, PlayerId players = 2)
      : level(std::move(played)), world(start_world(level, mode, 1)) {
    world.tick = 0;
    for (PlayerId id = 0; id < players; ++id) add_player(world, level, id, 0);
  }

  // Those for whom `keys` has no entry hold nothing.
  TeamRun& hold(const std::vector<Keys>& keys, int ticks = 1) {
    for (int i = 0; i < ticks; ++i) {
      for (PlayerSlot& slot : world.slots) slot.input.keys = slot.id < keys.size() ? keys[slot.id] : 0;
      step(world, level, events);
    }
    return *this;
  }
  TeamRun& wait(int ticks) { return hold({}, ticks); }

  // Returns how many ticks it took for the condition to hold, or 1,000.
  int hold_until(const std::vector<Keys>& keys, const auto& holds) {
    int ticks = 0;
    for (; ticks < 1000 && !holds(); ++ticks) hold(keys);
    return ticks;
  }

  TeamRun& put(PlayerId id, Vec2 position) {
    player(id).body = {.position = to_fixed_vec(position)};
    return *this;
  }

  Player& player(PlayerId id) { return world.find(id)->player; }
  Vec2 at(PlayerId id) { return to_vec2(player(id).body.position); }
  Vec2 lantern(std::size_t index = 0) const { return to_vec2(world.lanterns[index].at(world.tick)); }
  PlayerId bearer(std::size_t index = 0) const { return world.lanterns[index].bearer; }
  int count(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }

  Level level;
  World world;
  Events events;
};

}  // namespace sidelong
