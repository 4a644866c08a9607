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

inline Keys mirrored(Keys keys) {
  return (keys & ~(key::left | key::right)) | (keys & key::left) << 1 | (keys & key::right) >> 1;
}

struct RandomMover {
  ThingKind kind;
  Vec2 corner;
  Cell size;
  std::vector<Vec2> path;
  double speed;
};

// Returns a moving platform for a random_room. Its numbers are on a grid of 1/64, where doubles are exact.
inline RandomMover random_mover(Random& random) {
  const auto any = [&](int low, int high) { return random.between(low * 64, high * 64) / 64.0; };
  RandomMover mover{random.between(0, 2) ? ThingKind::moving_solid : ThingKind::moving_platform,
                    {any(0, 22), any(0, 14)},
                    {random.between(1, 5), random.between(1, 3)}};
  for (int points = random.between(1, 3); points > 0; --points)
    mover.path.push_back({any(-12, 12), any(-8, 8)});
  mover.speed = random.between(0, 3) ? any(1, 12) : any(12, 120);
  return mover;
}

// Returns a room with moving platforms, a door, and two lanterns near the spawn that each move a layer.
inline Level random_level_with_movers(Random& random, std::string_view symbols) {
  AsciiRows rows = scatter(random, {25, 16}, symbols, random.between(3, 15));
  rows.front().front() = 'G';
  rows[14].replace(9, 7, "_L S L_");
  rows.back().assign(25, '#');
  Level level = ascii_level(rows);
  for (const std::uint8_t lantern : {0, 1}) {
    const Vec2 follow{3 * random.fraction() - 2, 3 * random.fraction() - 2};
    add_lantern_layer(level, follow, {}, scatter(random, {25, 16}, "###-J", 4), lantern);
  }
  for (int i = 0; i < 5; ++i) {
    const RandomMover mover = random_mover(random);
    add_mover(level, i == 0 ? ThingKind::door : mover.kind, mover.corner, mover.size, mover.path,
              mover.speed);
  }
  return level;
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
