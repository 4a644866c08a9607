// The rules of level format 1. Released clients predict with them and records were set by them, so these
// hashes never change. scripts/determinism runs this file with each compiler.
#include <set>

#include <gtest/gtest.h>

#include "tests/sim/random_play.hpp"

namespace sidelong {
namespace {

TEST(Determinism, TheRulesGiveTheGoldenHashes) {
  Random random{2};
  Level level = ascii_level(random_room(random, "######-=JooE^C"));
  add_layer(level, {0.625, 1.5}, {0.25, 0}, scatter(random, {20, 24}, "#-=oJ", 6));
  const std::vector<Keys> keys = random_keys(random, 900);
  const std::array<std::uint64_t, 3> golden{6093844453210733733U, 14126774199298296023U,
                                            16355279322596903067U};
  for (const ModeId mode : {ModeId::coop, ModeId::race, ModeId::rush}) {
    World world = four_players(level, mode);
    play_together(world, level, keys, 3000);
    EXPECT_EQ(hash_of(world), golden.at(static_cast<std::size_t>(mode)));
  }
}

// A respawn wipes out a small difference, so this one looks at every second of many rounds.
TEST(Determinism, RoundsInWhichEverythingHappensGiveTheGoldenHash) {
  Random random{3};
  std::uint64_t hash = 0;
  std::set<EventKind> seen;
  for (int round = 0; round < 30; ++round) {
    Level level = ascii_level(random_room(random, "##########--==JJooooEE^CCG"));
    level.things.push_back({ThingKind::saw, 0, Box::around({3_cells, 9_cells}, body_size * 2),
                            travel_along({{}, {17_cells, -5_cells}}, 4_cells)});
    add_layer(level, {0.25 + round / 8.0, 1.25}, {0.25, 0}, scatter(random, {60, 20}, "##-=oJ^", 3));
    std::vector<Keys> keys = random_keys(random, 900);
    keys[random.between(0, 899)] |= key::respawn;
    World world = four_players(level, static_cast<ModeId>(round % 3));
    for (int second = 0; second < 30; ++second) {
      for (const Event& event : play_together(world, level, keys, ticks_per_second)) seen.insert(event.kind);
      hash = Random{hash ^ hash_of(world)}.next();
    }
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(EventKind::finish) + 1);
  EXPECT_EQ(hash, 16657425685923940350U);
}

}  // namespace
}  // namespace sidelong
