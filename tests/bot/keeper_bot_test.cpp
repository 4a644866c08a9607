#include <gmock/gmock.h>

#include "shared/import/load_level.hpp"
#include "tests/bot/bot_match.hpp"
#include "tests/bot/courses.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

// Adds a player who stands at `x` and presses nothing.
PlayerSlot& add_statue(BotMatch& match, int x) {
  PlayerSlot& statue = add_player(match.world, *match.level, 1, 1);
  statue.player.body.position = centre_of({x, 1});
  return statue;
}

TEST(KeeperBot, TakesTheFreeLanternAndRunsFromCoinToCoin) {
  for (const Strength strength : {Strength::easy, Strength::medium, Strength::hard}) {
    BotMatch match(courses::arena(), ModeId::keeper, {strength});
    match.effort /= 16;
    match.play(33);
    EXPECT_GE(match.player().score.coins, 4) << static_cast<int>(strength);
    EXPECT_EQ(match.player().score.deaths, 0);
  }
}

TEST(KeeperBot, StealsFromABearerWhoStandsStill) {
  for (const Strength strength : {Strength::easy, Strength::medium, Strength::hard}) {
    BotMatch match(courses::arena(), ModeId::keeper, {strength});
    give_lantern(match.world, 0, add_statue(match, 34));
    match.play(10);
    EXPECT_EQ(match.steals(), 1) << static_cast<int>(strength);
  }
}

TEST(KeeperBot, AsTheBearerKeepsOutOfAChasersReach) {
  const auto ticks_in_reach = [](bool is_seen) {
    BotMatch match(ascii_level({"", "", "", "", "o S L" + std::string(34, ' ') + "o", std::string(40, '#')}),
                   ModeId::keeper, {Strength::hard});
    add_statue(match, 20);
    give_lantern(match.world, 0, match.world.slots[0]);
    int ticks = 0;
    while (match.world.tick < 30 * ticks_per_second) {
      match.player(1).timers.protection = is_seen ? 0 : 2;  // a bot is not told of protected players
      match.tick();
      const FixedVec gap = match.player().body.position - match.player(1).body.position;
      ticks += magnitude(gap.x) < 3_cells && magnitude(gap.y) < one_cell ? 1 : 0;
    }
    EXPECT_GE(match.player().score.coins, 5);
    return ticks;
  };
  EXPECT_LT(2 * ticks_in_reach(true), ticks_in_reach(false));
}

TEST(KeeperBot, TheStrongerScoreMore) {
  std::array<int, 2> coins{};
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    BotMatch match(courses::arena(), ModeId::keeper, {Strength::easy, Strength::hard}, seed);
    match.effort /= 16;
    match.play(45);
    for (const PlayerSlot& slot : match.world.slots) coins.at(slot.id) += slot.player.score.coins;
  }
  EXPECT_GT(coins[1], coins[0] * 1.5);
}

TEST(KeeperBot, EveryShippedArenaSeesBothStealsAndScores) {
  int arenas = 0;
  for (const std::filesystem::path& file : shipped_levels()) {
    const LevelPtr level = load_level(file).level;
    if (std::ranges::count(offered_modes(*level), ModeId::keeper) == 0) continue;
    ++arenas;
    BotMatch match(*level, ModeId::keeper, std::vector(3, Strength::medium));
    match.effort /= 8;
    match.play(33);
    EXPECT_GE(match.steals(), 1) << file;
    EXPECT_GE(std::ranges::count(match.events, EventKind::coin, &Event::kind), 3) << file;
  }
  EXPECT_GE(arenas, 2);
}

}  // namespace
}  // namespace sidelong
