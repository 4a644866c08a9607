#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "shared/math/random.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

TEST(BinaryMap, APointIsInTheCellOfItsFlooredCoordinatesAndOutsideIsNotSolid) {
  const Level level = ascii_level({"#####", "#####", "#####"});
  EXPECT_EQ(cell_of({3.3_cells, 2.7_cells}), (Cell{3, 2}));
  EXPECT_TRUE(level.ground().collision.at({3, 2}));
  EXPECT_EQ(cell_of({-0.5_cells, 0_cells}), (Cell{-1, 0}));
  EXPECT_FALSE(level.ground().collision.at({-1, 0}));
  EXPECT_FALSE(level.ground().collision.at({0, 3}));
}

TEST(BinaryMap, CollisionDataHasSolidsAndBridges) {
  EXPECT_THAT(ascii_level({"#=- o"}).ground().collision.values,
              testing::ElementsAre(true, true, false, false, false));
}

TEST(Patrol, AnEnemyDropsThenWalksBetweenAWallAndALedgeAndIdlesTwoSecondsAtEach) {
  const Level level = ascii_level({"    E     ", " #        ", " #######  "});
  const Thing& enemy = level.things.front();
  int at_ledge = 0;
  int at_wall = 0;
  for (Tick tick = 0; tick < enemy.motion.stops.back().tick; ++tick) {
    const Box box = enemy.box_at(tick);
    ASSERT_EQ(box.low.y, 1_cells);
    ASSERT_TRUE(box.low.x >= 2_cells && box.high.x <= 8_cells);
    at_wall += box.low.x == 2_cells && facing_at(enemy.motion, tick) < 0 ? 1 : 0;
    at_ledge += box.high.x == 8_cells && facing_at(enemy.motion, tick) > 0 ? 1 : 0;
  }
  EXPECT_EQ(at_wall, 2 * ticks_per_second);
  EXPECT_EQ(at_ledge, 2 * ticks_per_second);
}

TEST(Patrol, EachEnemyKeepsToItsOwnFloor) {
  const Level level = ascii_level({"  E       ",  //
                                   " ###      ",  //
                                   "E  E  E E ",  //
                                   "##### ####"});
  std::vector<std::pair<Fixed, Fixed>> patrol_ranges;
  for (const Thing& enemy : level.things) {
    const Box reach = reach_of(enemy.motion, enemy.box);
    patrol_ranges.emplace_back(reach.low.x, reach.high.x);
  }
  using PatrolRange = std::pair<Fixed, Fixed>;
  EXPECT_THAT(patrol_ranges,
              testing::UnorderedElementsAre(PatrolRange{1_cells, 4_cells}, PatrolRange{0_cells, 5_cells},
                                            PatrolRange{0_cells, 5_cells}, PatrolRange{6_cells, 10_cells},
                                            PatrolRange{6_cells, 10_cells}));
}

TEST(Motion, AnOpenPathIsTravelledThereAndBackAndAClosedOneRound) {
  const FixedVec right{6_cells, {}};
  const FixedVec up{6_cells, 8_cells};
  const Motion open = travel_along({{}, right, up}, 2_cells);
  EXPECT_EQ(offset_at(open, 90), right / 2);
  EXPECT_EQ(offset_at(open, 11 * 60), right);
  EXPECT_EQ(offset_at(open, -90), right / 2);
  EXPECT_EQ(offset_at(travel_along({{}, right, up, {}}, 2_cells), 7 * 60 + 150), up / 2);
}

TEST(ThingIndex, FindsWhatASearchOfAllThingsFindsOnceEach) {
  Random random{1};
  const auto any_box = [&] {
    const FixedVec low = corner_of({random.between(-200, 200), random.between(-200, 200)}) / 2;
    const int max = random.between(0, 9) ? 12 : 200;
    return Box{low, low + corner_of({random.between(1, max), random.between(1, max)})};
  };
  std::vector<Thing> things(300);
  for (Thing& thing : things) thing.box = any_box();
  const ThingIndex index(things, [](const Thing& thing) { return thing.layer == 0; });
  for (int query = 0; query < 200; ++query) {
    const Box area = any_box();
    std::vector<ThingId> found;
    std::vector<ThingId> expected;
    index.for_each_near(area, [&](ThingId id) { found.push_back(id); });
    std::ranges::sort(found);
    for (ThingId id = 0; id < things.size(); ++id) {
      if (things[id].box.overlaps(area)) expected.push_back(id);
    }
    ASSERT_EQ(found, expected);
  }
}

TEST(Validation, NamesWhatIsWrong) {
  const auto expect_refusal = [](const std::function<void(Level&)>& damage, const std::string& cause) {
    Level level = ascii_level({"SoE", "###"});
    damage(level);
    EXPECT_THAT([&] { prepare_level(level); }, testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
  };
  expect_refusal([](Level& level) { level.layers.clear(); }, "no ground");
  expect_refusal([](Level& level) { level.layers[0].map.width = 4097; }, "limit of 4096");
  expect_refusal([](Level& level) { level.layers[0].map.values.pop_back(); }, "size is wrong");
  expect_refusal([](Level& level) { level.layers.push_back({.scale = {5_cells, one_cell}}); },
                 "from 0.25 to 4");
  expect_refusal([](Level& level) { level.things[1].layer = 1; }, "unknown kind or layer");
  expect_refusal([](Level& level) { level.things[1].box.high.x = 30000_cells; }, "too far out");
  expect_refusal([](Level& level) { level.things[2].motion.stops[1].tick = 0; }, "back in time");
  expect_refusal([](Level& level) { level.art.tiles.emplace_back(); }, "no image");
  expect_refusal([](Level& level) { level.art.layers.push_back({.sprites = {{.tile = 1}}}); },
                 "unknown tile");
}

}  // namespace
}  // namespace sidelong
