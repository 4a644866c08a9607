#include <gmock/gmock.h>

#include "shared/sim/collision.hpp"
#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

Sides flags_in_room(FixedVec centre) {
  const Level room = ascii_level({"#####", "#   #", "#   #", "#   #", "#####"});
  return test_hot_spots(centre, [&](Cell cell) { return room.ground().collision.at(cell); });
}

TEST(HotSpots, EachSideHasItsFlag) {
  EXPECT_EQ(flags_in_room({2.5_cells, 2.5_cells}), 0);
  EXPECT_EQ(flags_in_room({1.4_cells, 2.5_cells}), 1);
  EXPECT_EQ(flags_in_room({3.6_cells, 2.5_cells}), 2);
  EXPECT_EQ(flags_in_room({2.5_cells, 3.6_cells}), 4);
  EXPECT_EQ(flags_in_room({2.5_cells, 1.4_cells}), 8);
  EXPECT_EQ(flags_in_room({1.4_cells, 1.4_cells}), 9);
}

TEST(HotSpots, EitherSpotOfASideSetsItsFlagAndTheCornersHaveNone) {
  const auto one_block = [](Cell cell) { return cell == Cell{2, 2}; };
  EXPECT_EQ(test_hot_spots({1.8_cells, 3.4_cells}, one_block), side::bottom);
  EXPECT_EQ(test_hot_spots({3.2_cells, 3.4_cells}, one_block), side::bottom);
  EXPECT_EQ(test_hot_spots({1.7_cells, 3.3_cells}, one_block), 0);
}

TEST(HotSpots, ABodyFlushWithAnySideIsNotFlagged) {
  EXPECT_EQ(flags_in_room({1.5_cells, 1.5_cells}), 0);
  EXPECT_EQ(flags_in_room({3.5_cells, 3.5_cells}), 0);
  EXPECT_EQ(flags_in_room({1.5_cells - one_unit, 2.5_cells}), side::left);
  EXPECT_EQ(flags_in_room({3.5_cells + one_unit, 2.5_cells}), side::right);
}

TEST(HotSpots, SnapCentresTheFlaggedAxesInTheirCell) {
  const FixedVec centre{1.4_cells, 3.7_cells};
  EXPECT_EQ(snap(centre, side::left), (FixedVec{1.5_cells, 3.7_cells}));
  EXPECT_EQ(snap(centre, side::top), (FixedVec{1.4_cells, 3.5_cells}));
  EXPECT_EQ(snap(centre, side::right | side::bottom), (FixedVec{1.5_cells, 3.5_cells}));
}

TEST(HotSpots, AKindOfBodyCanPlaceItsOwn) {
  const std::array<HotSpot, 1> one_foot{{{{{}, -half_cell}, side::bottom}}};
  const auto one_block = [](Cell cell) { return cell == Cell{2, 2}; };
  EXPECT_EQ(test_hot_spots({1.8_cells, 3.4_cells}, one_block, ground_slack, one_foot), 0);
  EXPECT_EQ(test_hot_spots({2.1_cells, 3.4_cells}, one_block, ground_slack, one_foot), side::bottom);
}

TEST(HotSpots, ContactIsProbedOneUnitBeyond) {
  const Level room = ascii_level({"#####", "#   #", "#   #", "#####"});
  const LevelState none;
  const Terrain terrain{room, none};
  EXPECT_EQ(terrain.contacts({{1.5_cells, 1.5_cells}}).solid, side::left | side::bottom);
  EXPECT_EQ(terrain.contacts({{3.5_cells, 1.5_cells + one_unit}}).solid, side::right);
  EXPECT_EQ(terrain.contacts({{3.5_cells - one_unit, 2_cells}}).solid, 0);
}

TEST(Collision, AJumpThatClipsACornerIsNudgedRoundIt) {
  SoloRun run({"#  ", "   ", " S ", "###"});
  run.player().body.position.x = 1.3_cells;
  run.hold(key::jump, 20);
  EXPECT_EQ(run.x(), 1.5);
  EXPECT_GT(run.highest, 4);
}

TEST(Collision, SeamsNeitherCatchASlideNorSlowARun) {
  for (int offset = 0; offset < Fixed::units_per_cell; offset += 1021) {
    AsciiRows shaft(50, "#  ");
    shaft.front() = "#S ";
    SoloRun slide(shaft);
    slide.player().body.position.y -= Fixed{offset};
    while (slide.y() > 1) ASSERT_FALSE(slide.hold(key::left).has_landed()) << offset;

    SoloRun dash({"S", std::string(200, '#')});
    dash.player().body.position.x += Fixed{offset};
    dash.hold(key::right, 6);
    while (dash.x() < 198) ASSERT_EQ(dash.hold(key::right).cells_per_second(), (Vec2{11.25, 0})) << offset;
  }
}

TEST(Collision, OneCellShaftsAndTunnelsPassOrStopABodyAtAnyOffsetAndSpeed) {
  const Level level =
      ascii_level({"       ", "       ", "### ###", "### ###", "       ", "### ###", "#######"});
  const LevelState none;
  const Terrain terrain{level, none};
  int passed = 0;
  for (int offset = -64; offset <= 64; ++offset) {
    for (const int speed : {1, 5, 20, 70, 100}) {
      const Fixed stride = Fixed::whole(speed) / ticks_per_second;
      for (Body body : {Body{{3.5_cells + one_cell * offset / 64, 6_cells}, {{}, -stride}},
                        Body{{3.5_cells, 2.5_cells + one_cell * offset / 64}, {stride, {}}}}) {
        for (int tick = 0; tick < 300; ++tick) {
          Path path;
          move_body(body, terrain, Platforms::hold, path);
          ASSERT_TRUE(terrain.is_clear(body));
        }
        const bool went_in = body.position.y == 1.5_cells || body.position.x == 6.5_cells;
        ASSERT_TRUE(went_in || std::abs(offset) > 16) << offset << " at " << speed;
        passed += went_in ? 1 : 0;
      }
    }
  }
  EXPECT_LT(passed, 129 * 5);
}

TEST(Collision, TheEdgesHoldAPlayerInAndAFallIsADeath) {
  SoloRun run({" S    ", "###   "});
  EXPECT_EQ(run.hold(key::left, 30).x(), 0.5);
  run.hold_until(key::right, [&] { return run.player().score.deaths > 0; });
  EXPECT_LE(run.x(), 5.5);
  EXPECT_LT(run.y(), 0);
}

}  // namespace
}  // namespace sidelong
