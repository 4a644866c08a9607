#include <gmock/gmock.h>

#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

// The second player enters at the next spawn and stands still.
struct Duo : SoloRun {
  Duo(const AsciiRows& rows, ModeId mode) : SoloRun(rows, mode) { add_player(world, level, 1, 1); }
  Player& second() { return world.slots.back().player; }
};

AsciiRows one_above_the_other() {
  return {"#    S    #o", "#         ##", "#         # ", "#    S   G# ", "########### "};
}

TEST(Coop, IsWonWithTheLastCoin) {
  SoloRun run({"S o  o", "######"});
  run.hold_until(key::right, [&] { return run.world.outcome != Outcome::open; });
  EXPECT_EQ(run.world.outcome, Outcome::won);
  EXPECT_EQ(run.player().score.coins, 2);
}

TEST(Coop, AGhostThatFliesToAFriendGetsALifeBack) {
  Duo run({"S ^  #  S#o", "###########"}, ModeId::coop);
  run.hold_until(key::right, [&] { return run.player().status == Status::ghost; });
  EXPECT_EQ(run.player().score.deaths, 3);
  EXPECT_EQ(run.hold(0, rules_1.ghost_ticks).world.outcome, Outcome::open);
  run.hold_until(key::right, [&] { return run.player().status == Status::alive; });
  EXPECT_EQ(run.x(), 8.5);
  EXPECT_EQ(run.player().score.lives, 1);
}

TEST(Coop, APlayerWhoIsSaidToLiveWithNoLivesBecomesAGhost) {
  Duo run({"S ^  #  S#o", "###########"}, ModeId::coop);
  run.player().score.lives = 0;
  run.hold_until(key::right, [&] { return run.player().score.deaths == 1; });
  EXPECT_EQ(run.player().status, Status::ghost);
  EXPECT_EQ(run.player().score.lives, 0);
}

TEST(Coop, LandingOnAHeadBouncesButPlayersPassThroughEachOther) {
  EXPECT_GT(Duo(one_above_the_other(), ModeId::coop).hold(0, 40).count(EventKind::bounce), 0);
  EXPECT_EQ(Duo({"S  S  #o", "########"}, ModeId::coop).hold(key::right, 60).x(), 5.5);
}

TEST(Race, NobodyMovesDuringTheCountdown) {
  SoloRun run({"S   G", "#####"}, ModeId::race);
  run.world.tick = -race_mode.countdown_ticks;
  EXPECT_EQ(run.hold(key::right, 180).x(), 0.5);
  EXPECT_GT(run.hold(key::right).x(), 0.5);
}

TEST(Race, OthersChangeNothingOfARun) {
  const AsciiRows track{"S  S o  E       G", "####===##########"};
  SoloRun alone(track, ModeId::race);
  Duo chased(track, ModeId::race);
  for (int tick = 0; tick < 400; ++tick) {
    const Keys keys = tick < 50 ? 0 : key::right | (tick % 40 < 9 ? key::jump : 0);
    chased.world.slots.back().input.keys = key::right;
    ASSERT_EQ(alone.hold(keys).player(), chased.hold(keys).player());
  }
  EXPECT_EQ(alone.player().status, Status::finished);
}

TEST(Rush, CoinsComeBackAndTheClockEndsIt) {
  SoloRun run({"So#", "###"}, ModeId::rush);
  run.hold(key::right, rush_mode.time_limit_ticks - 1);
  EXPECT_EQ(run.world.outcome, Outcome::open);
  EXPECT_EQ(run.hold(0).world.outcome, Outcome::ranked);
  EXPECT_EQ(run.player().score.coins, 8);
}

TEST(Rush, LandingOnARivalSpillsCoinsThatAnybodyCanTake) {
  Duo run(one_above_the_other(), ModeId::rush);
  run.second().score.coins = 5;
  run.hold_until(0, [&] { return run.count(EventKind::spill) > 0; });
  EXPECT_EQ(run.second().score.coins, 2);
  ASSERT_EQ(run.world.spilled.size(), 3U);
  run.player().body = {run.world.spilled.front().to};
  run.hold(0, SpilledCoin::flight_ticks - 1).player().body = {run.world.spilled.front().to};
  EXPECT_GE(run.hold(0).player().score.coins, 1);
  EXPECT_TRUE(run.hold(0, SpilledCoin::life_ticks).world.spilled.empty());
}

TEST(Rush, AProtectedRivalCannotBeLandedOn) {
  Duo run(one_above_the_other(), ModeId::rush);
  run.second().timers.protection = rules_1.protection_ticks;
  EXPECT_EQ(run.hold(0, 60).count(EventKind::bounce), 0);
}

TEST(OtherHeads, ALandingIsJudgedNoFurtherBackThanTheBound) {
  for (const int absent_ticks : {max_lag_ticks - 2, max_lag_ticks - 1}) {
    Duo run(one_above_the_other(), ModeId::coop);
    run.player().body.position = {1.5_cells, 1.5_cells};
    run.hold(0, 30);
    run.second().body.position.x = 9.5_cells;
    run.hold(0, absent_ticks).player().body = {{5.5_cells, 2.6_cells}, {{}, -rules_1.fall_speed}};
    // The rival was last there two ticks before those, counting the one that moved it and the landing's.
    run.world.slots.front().input.lag_ticks = 255;
    EXPECT_EQ(run.hold(0).count(EventKind::bounce), absent_ticks + 2 <= max_lag_ticks ? 1 : 0);
  }
}

TEST(Modes, ALevelSaysWhatItLacks) {
  EXPECT_THAT(*why_unplayable(ascii_level({"o"}), ModeId::coop), testing::HasSubstr("no spawn"));
  EXPECT_THAT(*why_unplayable(ascii_level({"So"}), ModeId::race), testing::HasSubstr("needs a goal"));
  EXPECT_THAT(*why_unplayable(ascii_level({"SG"}), ModeId::rush), testing::HasSubstr("needs coins"));
  EXPECT_EQ(default_mode(ascii_level({"SoG"})), ModeId::race);
  EXPECT_EQ(default_mode(ascii_level({"So"})), ModeId::coop);
  EXPECT_THAT(places_by({3, 9, 3, 1}), testing::ElementsAre(2, 1, 2, 4));
}

}  // namespace
}  // namespace sidelong
