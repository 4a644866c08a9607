#include <gtest/gtest.h>

#include "tests/sim/team_run.hpp"

namespace sidelong {
namespace {

TeamRun arena() {
  return TeamRun(
      ascii_level({"", "", "", "", "o  o    S  L    S     o  o    ", "###########################   "}),
      ModeId::keeper);
}

TeamRun arena_with_bearer() {
  TeamRun run = arena();
  run.put(0, {11.5, 1.5}).wait(1);
  return run;
}

std::vector<Vec2> lit_coins(const TeamRun& run) {
  std::vector<Vec2> lit;
  for (const ThingId coin : run.level.coins) {
    if (!run.world.shared_level_state.is_gone(coin, run.world.tick))
      lit.push_back(to_vec2(run.level.things[coin].box.centre()));
  }
  return lit;
}

TEST(Keeper, OnlyTheBearerTakesTheOneLitCoinWhichLightsAnotherFarAway) {
  TeamRun run = arena_with_bearer();
  for (int score = 1; score <= 5; ++score) {
    ASSERT_EQ(lit_coins(run).size(), 1U);
    const Vec2 coin = lit_coins(run).front();
    EXPECT_EQ(run.put(1, coin).wait(2).player(1).score.coins, 0);
    EXPECT_EQ(run.put(0, coin).wait(2).player(0).score.coins, score);
    EXPECT_GT(length(lit_coins(run).at(0) - coin), 15);
  }
}

TEST(Keeper, LandingOnTheBearerTakesTheLanternOnceTheyAreNoLongerSafe) {
  TeamRun run = arena_with_bearer();
  EXPECT_EQ(run.wait(60).put(1, {11.5, 4}).wait(25).bearer(), 0);
  EXPECT_EQ(run.wait(5).put(1, {11.5, 4}).wait(25).bearer(), 1);
}

TEST(Keeper, DashingIntoTheBearerTakesTheLanternButWalkingDoesNot) {
  TeamRun run = arena_with_bearer();
  EXPECT_EQ(run.wait(90).hold({0, key::left}, 35).bearer(), 0);
  EXPECT_EQ(run.put(1, {14, 1.5}).hold({0, key::left | key::dash}, 10).bearer(), 1);
}

TEST(Keeper, ADashIsJudgedAsTheChaserSawIt) {
  for (const std::uint8_t lag : {1, 18}) {
    TeamRun run = arena_with_bearer();
    run.world.slots[1].party = 1;
    run.world.slots[1].input.lag_ticks = lag;
    run.wait(120).put(0, {6, 1.5}).put(1, {14, 1.5}).hold({0, key::left | key::dash}, 10);
    EXPECT_EQ(run.bearer(), lag == 1 ? 0 : 1);
  }
}

TEST(Keeper, ADeathOrGoingBackDropsTheLanternWhereTheBearerLastStood) {
  TeamRun fallen = arena_with_bearer();
  fallen.put(0, {24, 1.5}).hold_until({key::right}, [&] { return fallen.player(0).score.deaths > 0; });
  EXPECT_NEAR(fallen.wait(90).lantern().x, 27.2, 0.3);
  EXPECT_EQ(fallen.lantern().y, 1.5);
  EXPECT_EQ(fallen.bearer(), no_player);

  TeamRun returned = arena_with_bearer();
  EXPECT_EQ(returned.put(0, {20, 1.5}).wait(30).hold({key::respawn}).wait(90).lantern(), Vec2(20, 1.5));
  EXPECT_EQ(returned.bearer(), no_player);
}

TEST(Keeper, LastsNinetySeconds) {
  TeamRun run = arena();
  EXPECT_EQ(run.wait(90 * ticks_per_second - 1).world.outcome, Outcome::open);
  EXPECT_EQ(run.wait(1).world.outcome, Outcome::ranked);
}

}  // namespace
}  // namespace sidelong
