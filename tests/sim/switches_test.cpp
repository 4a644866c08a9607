#include <gtest/gtest.h>

#include "shared/sim/movers.hpp"
#include "tests/sim/team_run.hpp"

namespace sidelong {
namespace {

// The door is at x 16, and takes 30 ticks to rise by 3.
TeamRun run_with_door(const std::string& row, ModeId mode = ModeId::journey) {
  Level level = ascii_level({"", "", row, "####################"});
  add_mover(level, ThingKind::door, {16, 1}, {1, 3}, {{0, 3}}, 6);
  return TeamRun(level, mode);
}

double door_height(const TeamRun& run, PlayerId player = 0) {
  return mover_offset(run.level, run.world.level_state_of(*run.world.find(player)), run.level.movers[0].thing,
                      run.world.tick)
      .y.to_double();
}

TEST(Door, StopsAPlayerWhileItIsShut) {
  EXPECT_EQ(run_with_door("_ S  S             G").hold({key::right}, 200).at(0).x, 15.5);
}

TEST(Door, StartsThirtyTicksAfterItsPlateAndShutsWhenThatIsLeft) {
  TeamRun run = run_with_door("_ S  S             G");
  run.hold_until({key::left}, [&] { return run.count(EventKind::press) > 0; });
  EXPECT_EQ(door_height(run.wait(29)), 0);
  EXPECT_GT(door_height(run.wait(1)), 0);
  EXPECT_EQ(door_height(run.wait(100)), 3);
  run.hold_until({key::right}, [&] { return run.count(EventKind::release) > 0; });
  EXPECT_EQ(door_height(run.wait(29)), 3);
  EXPECT_EQ(door_height(run.wait(30)), 0);
}

TEST(Door, TurnsBackFromWhereItIsWithoutAJump) {
  TeamRun run = run_with_door("_ S  S             G");
  double highest = 0;
  for (int tick = 0; tick < 200; ++tick) {
    const double before = door_height(run);
    run.put(0, {tick < 80 && tick % 20 < 12 ? 0.5 : 3, 1.5}).wait(1);
    ASSERT_NEAR(door_height(run), before, 0.11);
    highest = std::max(highest, door_height(run));
  }
  EXPECT_NEAR(highest, 2.4, 0.01);
  EXPECT_EQ(door_height(run), 0);
}

TEST(Door, NeedsAllItsSwitches) {
  TeamRun run = run_with_door("_ S  S _#          G");
  EXPECT_EQ(door_height(run.hold({key::left}, 120)), 0);
  EXPECT_EQ(door_height(run.hold({0, key::right}, 120)), 3);
}

TEST(Door, StaysOpenOnceALeverHasBeenTouched) {
  TeamRun run = run_with_door("S / S              G");
  EXPECT_GT(run.hold({key::right}, 200).at(0).x, 17);
  EXPECT_EQ(run.count(EventKind::pull), 1);
}

TEST(Door, EachRacerHasTheirOwn) {
  TeamRun run = run_with_door("/ S                G", ModeId::race);
  run.hold({key::left}, 120);
  EXPECT_EQ(door_height(run, 0), 3);
  EXPECT_EQ(door_height(run, 1), 0);
}

}  // namespace
}  // namespace sidelong
