#include <gtest/gtest.h>

#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

// A room of 40 × 12 with a floor, whose spawn is at (4.5, 3.5). The coin keeps the round open.
Level room_with_mover(ThingKind kind, Vec2 corner, Cell size, const std::vector<Vec2>& path, double speed,
                      const std::string& ground_row = "") {
  AsciiRows rows(12, std::string(40, ' '));
  rows[0][39] = 'o';
  rows[8][4] = 'S';
  rows[10].replace(0, ground_row.size(), ground_row);
  rows[11].assign(40, '#');
  Level level = ascii_level(rows);
  add_mover(level, kind, corner, size, path, speed);
  return level;
}

TEST(Mover, CarriesItsRiderThereAndBack) {
  for (const ThingKind kind : {ThingKind::moving_solid, ThingKind::moving_platform}) {
    SoloRun run(room_with_mover(kind, {3, 2}, {3, 1}, {{4, 3}}, 5));
    run.hold(0, 60);
    EXPECT_EQ(Vec2(run.x(), run.y()), Vec2(8.5, 6.5));
    run.hold(0, 60);
    EXPECT_EQ(Vec2(run.x(), run.y()), Vec2(4.5, 3.5));
  }
}

TEST(Mover, PushesWhoeverIsInItsWay) {
  SoloRun run(room_with_mover(ThingKind::moving_solid, {0, 1}, {1, 4}, {{10, 0}}, 5));
  EXPECT_EQ(run.hold(0, 120).x(), 11.5);
  EXPECT_EQ(run.hold(0, 60).x(), 11.5) << "it does not pull";
}

TEST(Mover, ARisingOneWayPlatformCatchesTheFeetThatItCrosses) {
  SoloRun run(room_with_mover(ThingKind::moving_platform, {3, -9}, {3, 1}, {{0, 15}}, 15));
  EXPECT_EQ(run.hold(0, 60).y(), 7.5);
}

TEST(Mover, AOneWayPlatformLiftsAPlayerOffTheFloorHoweverSlowlyItRises) {
  for (const double speed : {0.5, 1.0, 1.5, 2.0, 3.0, 4.0}) {
    SoloRun run(room_with_mover(ThingKind::moving_platform, {3, -1}, {3, 1}, {{0, 30}}, speed));
    EXPECT_NEAR(run.hold(0, 240).y(), 0.5 + 4 * speed, 0.1) << speed;
  }
}

TEST(Mover, SquashesAPlayerWhoHasNoClearPlaceNearby) {
  SoloRun run(room_with_mover(ThingKind::moving_solid, {0, 6}, {9, 1}, {{0, -5}}, 5));
  EXPECT_EQ(run.hold(0, 60).player().score.deaths, 1);
}

TEST(Mover, SqueezesAPlayerOutTheWayTheyFace) {
  for (const bool faces_left : {false, true}) {
    SoloRun run(room_with_mover(ThingKind::moving_solid, {4, 6}, {1, 1}, {{0, -5}}, 5));
    run.player().faces_left = faces_left;
    EXPECT_EQ(run.hold(0, 60).player().score.deaths, 0);
    EXPECT_EQ(run.x(), faces_left ? 3.5 : 5.5);
  }
}

TEST(Mover, AWallStopsACarriedPlayer) {
  Level level = room_with_mover(ThingKind::moving_solid, {1, 0}, {6, 2}, {{4, 0}}, 4);
  level.layers[0].map.set({6, 2}, Tile::solid);
  prepare_level(level);
  SoloRun run(level);
  EXPECT_EQ(run.hold(0, 60).x(), 5.5);
  EXPECT_EQ(run.player().score.deaths, 0);
}

TEST(Mover, StillGroundHoldsAPlayerBeforeAMoverDoes) {
  SoloRun run(room_with_mover(ThingKind::moving_solid, {0, 0}, {20, 1}, {{3, 0}}, 3));
  EXPECT_EQ(run.hold(0, 60).x(), 4.5);
}

TEST(Mover, AJumpAddsTheSpeedOfTheLastSixTicksUpToACap) {
  const auto boost_from = [](double speed) {
    SoloRun run(room_with_mover(ThingKind::moving_solid, {3, 2}, {3, 1}, {{30, 0}}, speed));
    return run.hold(0, 12).hold(key::jump).cells_per_second().x;
  };
  EXPECT_NEAR(boost_from(15), 15, 1.5);
  EXPECT_NEAR(boost_from(60), 30, 1.5);
}

TEST(Mover, ASinkingFloorTakesNothingFromAJump) {
  SoloRun run(room_with_mover(ThingKind::moving_solid, {3, 2}, {3, 1}, {{0, -1}}, 2));
  SoloRun still({"S#o", "###"});
  EXPECT_EQ(run.hold(0, 12).hold(key::jump).cells_per_second().y,
            still.hold(0, 12).hold(key::jump).cells_per_second().y);
}

TEST(Mover, ACarriedPlayerSkipsNoCoinAtAnySpeed) {
  Level level = ascii_level({"  S   o o o o o o o o o o o o o o o o o o #o", std::string(44, ' ')});
  add_mover(level, ThingKind::moving_solid, {1, 0}, {3, 1}, {{38, 0}}, 120);
  EXPECT_EQ(SoloRun(level).hold(0, 19).player().score.coins, 18);
}

}  // namespace
}  // namespace sidelong
