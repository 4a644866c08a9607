#include <gmock/gmock.h>

#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

TEST(Things, AreMetAlongTheWholePathInTheOrderTouched) {
  for (const bool coin_first : {true, false}) {
    Level level = ascii_level({"S", "", "", "", "", "", "#"});
    const Box upper{{0_cells, 5.01_cells}, {1_cells, 5.02_cells}};
    const Box lower = upper.moved({{}, -0.02_cells});
    level.things.push_back({ThingKind::coin, 0, coin_first ? upper : lower});
    level.things.push_back({ThingKind::hazard, 0, coin_first ? lower : upper});
    prepare_level(level);
    SoloRun run(level);
    run.player().body.velocity.y = -top_speed;
    run.hold(0);
    EXPECT_EQ(run.player().score.deaths, 1);
    EXPECT_EQ(run.player().score.coins, coin_first ? 1 : 0);
  }
}

TEST(Things, ADeathCostsALifeAndReturnsToTheCheckpointProtected) {
  SoloRun run({"S  C  ^o", "########"});
  run.hold_until(key::right, [&] { return run.player().status == Status::dead; });
  EXPECT_EQ(run.hold_until(0, [&] { return run.player().status == Status::alive; }), rules_1.respawn_ticks);
  EXPECT_EQ(run.x(), 3.5);
  EXPECT_EQ(run.player().score.lives, 2);
  EXPECT_EQ(run.player().timers.protection, 2 * ticks_per_second);
}

TEST(Things, AnEnemysTouchHurtsExceptForTwoSecondsAfterARespawn) {
  SoloRun run({"#SE#o", "#####"});
  run.level.things[1].motion = {};
  run.hold_until(key::right, [&] { return run.player().status == Status::dead; });
  run.hold(0, rules_1.respawn_ticks);
  EXPECT_EQ(run.hold(key::right, 119).player().score.deaths, 1);
  EXPECT_EQ(run.hold(key::right, 2).player().score.deaths, 2);
}

TEST(Things, FallingOnAnEnemySquashesIt) {
  SoloRun run({"#S#", "# #", "# #", "#E#", "###"});
  run.hold(0, 200);
  EXPECT_EQ(run.count(EventKind::stomp), 1);
  EXPECT_EQ(run.player().score.deaths, 0);
  EXPECT_EQ(run.y(), 1.5);
}

TEST(Things, ASawCutsWithItsCircle) {
  for (const Fixed gap : {0.6_cells, 0.8_cells}) {
    Level level = ascii_level({"    ", "S   ", "####"});
    level.things.push_back({ThingKind::saw, 0, Box::around({one_cell + gap, 2_cells + gap}, body_size * 2)});
    prepare_level(level);
    EXPECT_EQ(SoloRun(level).hold(0).player().score.deaths, gap < 0.7_cells ? 1 : 0);
  }
}

TEST(Things, ASpringLiftsToTheSameHeightWhateverIsHeld) {
  const AsciiRows rows{"S", "J", "#"};
  EXPECT_NEAR(SoloRun(rows).hold(0, 60).highest, 9, 0.5);
  EXPECT_NEAR(SoloRun(rows).hold(key::jump, 60).highest, 9, 0.5);
  EXPECT_EQ(SoloRun(rows).hold(0, 40).count(EventKind::spring), 1);
}

TEST(Things, ASpringUnderALowCeilingDoesNotTrapAPlayer) {
  SoloRun run({"#######", "S J    ", "#######"});
  EXPECT_EQ(run.hold(key::right, 60).x(), 6.5);
}

TEST(Bridges, CrumbleUnderfootAndGrowBackWithoutChangingTheMap) {
  SoloRun run({" S ", "#=#", "   ", "   ", "###"});
  EXPECT_EQ(run.hold(0, rules_1.bridge_shake_ticks).y(), 4.5);
  EXPECT_EQ(run.hold(0, 40).y(), 1.5);
  EXPECT_EQ(run.level.ground().map.at({1, 3}), Tile::bridge);
  run.hold(0, rules_1.bridge_gone_ticks).highest = 0;
  EXPECT_EQ(run.hold(key::jump, 30).highest, 2.5);
}

TEST(Bridges, OneThatGrowsBackAroundAPlayerFreesOrRespawnsThem) {
  SoloRun open({" S ", "#=#", "###"});
  EXPECT_EQ(open.hold(0, rules_1.bridge_shake_ticks + rules_1.bridge_gone_ticks + 3).y(), 2.5);

  SoloRun tunnel({"S    ", "#####", "=====", "#####"});
  tunnel.player().body.position = {2.5_cells, 1.5_cells};
  EXPECT_EQ(tunnel.hold(0, 2).y(), 3.5);
  EXPECT_EQ(tunnel.player().score.deaths, 0);
}

TEST(Things, TheRespawnKeyReturnsToTheCheckpoint) {
  SoloRun run({"S       G", "#########"}, ModeId::race);
  EXPECT_EQ(run.hold(key::right, 20).hold(key::respawn, 100).x(), 0.5);
  EXPECT_EQ(run.player().score.deaths, 1);
}

}  // namespace
}  // namespace sidelong
