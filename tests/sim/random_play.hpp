#pragma once

#include "shared/sim/world.hpp"
#include "tests/support/ascii_level.hpp"

// Compilers evaluate arguments in different orders, so no call here draws two random numbers.
namespace sidelong {

inline AsciiRows scatter(Random& random, Cell size, std::string_view symbols, int percent) {
  AsciiRows rows(size.y, std::string(size.x, ' '));
  for (std::string& row : rows) {
    for (char& cell : row) {
      if (random.between(1, 100) <= percent) cell = symbols[random.next() % symbols.size()];
    }
  }
  return rows;
}

inline AsciiRows random_room(Random& random, std::string_view symbols) {
  AsciiRows rows = scatter(random, {25, 16}, symbols, random.between(5, 35));
  rows.back().assign(25, '#');
  std::string& row = rows[random.between(2, 14)];
  row[random.between(0, 24)] = 'S';
  return rows;
}

inline std::vector<Keys> random_keys(Random& random, int ticks) {
  std::vector<Keys> keys;
  while (std::ssize(keys) < ticks) {
    const Keys held = random.next() & (key::all & ~key::respawn);
    keys.insert(keys.end(), random.between(1, 25), held);
  }
  return keys;
}

inline World four_players(const Level& level, ModeId mode) {
  World world = start_world(level, mode, 9);
  for (PlayerId id = 0; id < 4; ++id) add_player(world, level, id, id / 2);
  return world;
}

inline Events play_together(World& world, const Level& level, const std::vector<Keys>& keys, Tick ticks) {
  Events events;
  for (Tick i = 0; i < ticks; ++i) {
    for (PlayerSlot& slot : world.slots)
      slot.input = {keys[(world.tick + 200 + 97 * slot.id) % keys.size()], 3};
    step(world, level, events);
  }
  return events;
}

}  // namespace sidelong
