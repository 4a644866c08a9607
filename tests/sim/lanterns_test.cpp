#include <gtest/gtest.h>

#include "tests/sim/team_run.hpp"

namespace sidelong {
namespace {

// Player 0 starts on the upper floor beside the lantern, and player 1 on its ledge, over a pit.
Level ferry(Vec2 follow = {0.5, 0}) {
  Level level = ascii_level({
      " SL                                                        G",
      "###############################################-------######",
      "                                                            ",
      "                                                            ",
      "                                                            ",
      "                                                            ",
      "                                                            ",
      "                    S                                       ",
      "                                                            ",
      "                                                            ",
  });
  add_lantern_layer(level, follow, {19, 1}, {"###"});
  return level;
}

// The only player starts beside the lantern, and its layer has a wall in their way.
Level wall_in_the_way() {
  Level level = ascii_level(
      {"                   G", "                    ", "SL                  ", "####################"});
  add_lantern_layer(level, {0, 0}, {8, 1}, {"#", "#", "#"});
  return level;
}

void walk_to(TeamRun& run, double x, Keys also = 0) {
  const bool is_right = x > run.at(0).x;
  run.hold_until({static_cast<Keys>((is_right ? key::right : key::left) | also)},
                 [&] { return (run.at(0).x > x) == is_right; });
  run.hold({also}, 20);
}

TEST(Lantern, PlacesALayerByItsShareOfTheWayFromHome) {
  Level level = ascii_level({"SL"});
  level.things[level.lanterns[0]].box = Box::around({10_cells, 5_cells}, body_size);
  const auto ledge_with = [&](Fixed follow) {
    return Vec2{14, 2} + to_vec2(lantern_offset(level, {0, {follow, follow}}, {30_cells, 9_cells}));
  };
  EXPECT_EQ(ledge_with(0.5_cells), Vec2(24, 4));
  EXPECT_EQ(ledge_with(-1_cells), Vec2(-6, -2));
}

TEST(Lantern, FerriesAFriendByHalfOfTheBearersWalk) {
  TeamRun run(ferry());
  walk_to(run, 22);
  EXPECT_EQ(run.bearer(), 0);
  EXPECT_EQ(run.lantern(), run.at(0));
  EXPECT_NEAR(run.at(1).x, 20.5 + (run.at(0).x - 2.5) / 2, 1e-4);
  EXPECT_EQ(run.at(1).y, 2.5);
}

TEST(Lantern, IsExactlyAtARunningBearer) {
  TeamRun run(ferry());
  run.hold({key::right}, 20);
  for (int tick = 0; tick < 60; ++tick) {
    run.hold({key::right | key::jump});
    ASSERT_EQ(run.lantern(), run.at(0));
  }
}

TEST(Lantern, HangsWhilePinnedAndFliesBackAtThirtyCellsASecond) {
  TeamRun run(ferry());
  walk_to(run, 5);
  const Vec2 pin = run.at(0);
  const Vec2 rider = run.at(1);
  walk_to(run, 40, key::pin);
  EXPECT_EQ(run.lantern(), pin);
  EXPECT_EQ(run.at(1), rider);
  EXPECT_EQ(run.wait(60).lantern().x, pin.x + 30);
}

TEST(Lantern, FlingsARiderWhoJumpsAsItFliesBack) {
  TeamRun run(ferry());
  walk_to(run, 5);
  walk_to(run, 40, key::pin);
  run.wait(12).hold({0, key::jump});
  EXPECT_NEAR(run.player(1).body.velocity.x.to_double() * ticks_per_second, 15, 1.5);
}

TEST(Lantern, IsLeftByPinWhileDownIsHeldAndTakenAgainOnlyAfterAStepClear) {
  TeamRun run(ferry());
  walk_to(run, 10);
  const Vec2 left_at = run.at(0);
  run.hold({key::down}).hold({key::down | key::pin}, 5).wait(30);
  EXPECT_EQ(run.bearer(), no_player);
  EXPECT_EQ(run.count(EventKind::pin), 0);
  walk_to(run, 15);
  EXPECT_EQ(run.lantern(), left_at);
  walk_to(run, 9);
  EXPECT_EQ(run.bearer(), 0);
}

TEST(Lantern, IsNotLeftByDownDuringAPinOrInTheAir) {
  TeamRun run(ferry());
  walk_to(run, 10);
  EXPECT_EQ(run.hold({key::pin}).hold({key::pin | key::down}, 5).wait(5).bearer(), 0);
  EXPECT_EQ(run.hold({key::jump | key::down}, 5).hold({key::pin | key::down}, 2).bearer(), 0);
}

TEST(Lantern, ItsLayersAreGhostsToTheBearerAndSolidToEverybodyElse) {
  TeamRun run(wall_in_the_way());
  run.hold({key::right}, 10).hold({key::right, key::right}, 70);
  EXPECT_GT(run.at(0).x, 10);
  EXPECT_EQ(run.at(1).x, 7.5);
}

TEST(Lantern, ItsLayersAreRealToTheBearerOnlyDuringAPinBegunOnTheGround) {
  TeamRun standing(wall_in_the_way(), ModeId::journey, 1);
  walk_to(standing, 3);
  EXPECT_EQ(standing.hold({key::pin | key::right}, 60).at(0).x, 7.5);

  TeamRun jumping(wall_in_the_way(), ModeId::journey, 1);
  walk_to(jumping, 3);
  EXPECT_GT(jumping.hold({key::jump}, 4).hold({key::pin | key::right}, 60).at(0).x, 10);
}

TEST(Lantern, APlayerBearsOneAtMost) {
  TeamRun run(ascii_level({"SL L     G", "##########"}), ModeId::journey, 1);
  walk_to(run, 6);
  EXPECT_EQ(run.bearer(0), 0);
  EXPECT_EQ(run.bearer(1), no_player);
}

TEST(Lantern, TwoWhoReachItTogetherEndWithOneBearer) {
  TeamRun run(ascii_level({"S  L  S  G", "##########"}));
  run.hold({key::right, key::left}, 20);
  EXPECT_EQ(run.count(EventKind::take_lantern), 1);
  EXPECT_EQ(run.player(0).grip.bears + run.player(1).grip.bears, 1);
}

TEST(Lantern, FliesToABearerWhoHasDiedAndGoesHomeWhenTheyLeave) {
  TeamRun run(ascii_level({"S L        ^ #S G", "#################"}));
  run.hold_until({key::right}, [&] { return run.player(0).score.deaths > 0; });
  EXPECT_GT(run.wait(5).lantern().x, 7) << "it never jumps";
  EXPECT_EQ(run.wait(40).lantern(), Vec2(0.5, 1.5));
  EXPECT_EQ(run.bearer(), 0);
  remove_player(run.world, 0);
  EXPECT_EQ(run.wait(10).lantern(), Vec2(2.5, 1.5));
  EXPECT_EQ(run.bearer(), no_player);
}

TEST(Lantern, NoCoinOnItsLayerIsSkippedAtAnySpeed) {
  Level level = ascii_level({" SL                                                G",
                             "####################################################", "", "          S",
                             "##############"});
  add_lantern_layer(level, {-2, 0}, {20, 1}, {"o o o o o o o o o o"});
  TeamRun run(level);
  walk_to(run, 3);
  walk_to(run, 40, key::pin);
  EXPECT_EQ(run.wait(60).player(1).score.coins, 10);
}

TEST(Lantern, AnotherScreensCopyFollowsItsPathALagBehind) {
  TeamRun run(ferry());
  run.world.slots[1].party = 1;
  run.world.slots[1].input.lantern_lag_ticks = 15;
  const Vec2 earlier = run.hold({key::right}, 60).lantern();
  EXPECT_EQ(to_vec2(run.hold({key::left}, 15).world.slots[1].lanterns[0].position), earlier);
}

TEST(Lantern, ALevelWithOneOffersNoRace) {
  EXPECT_TRUE(why_unplayable(ferry(), ModeId::race));
  EXPECT_EQ(default_mode(ferry()), ModeId::journey);
}

}  // namespace
}  // namespace sidelong
