#include <gmock/gmock.h>

#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

SoloRun on_open_ground() { return SoloRun({"     S", std::string(60, '#')}); }

SoloRun beside_a_tall_wall() {
  AsciiRows rows(30, "#          ");
  rows.front() = "#S         ";
  return SoloRun(rows);
}

TEST(Movement, ReachesFullSpeedInATenthOfASecondAndStopsAsFast) {
  SoloRun run = on_open_ground();
  EXPECT_LT(run.hold(key::right, 5).cells_per_second().x, 11);
  EXPECT_EQ(run.hold(key::right).cells_per_second().x, 11.25);
  EXPECT_EQ(run.hold(0, 6).cells_per_second().x, 0);
}

TEST(Movement, FallsAtMostTwentyCellsASecond) {
  EXPECT_THAT(beside_a_tall_wall().hold(0, 40).cells_per_second().y,
              testing::AllOf(testing::Ge(-20), testing::Lt(-19.9)));
}

TEST(Movement, AFullJumpClearsThreeCellsUpAndMoreThanFourAcross) {
  SoloRun run = on_open_ground();
  run.hold(key::jump | key::right);
  run.hold_until(key::jump | key::right, [&] { return run.has_landed(); });
  EXPECT_NEAR(run.highest - 1.5, 3.5, 0.2);
  EXPECT_GT(run.x() - 5.5, 6);
}

TEST(Movement, JumpHeightFollowsTheHold) {
  double lower = 1.5;
  for (const int ticks : {1, 4, 8, 12, 30}) {
    const double height = on_open_ground().hold(key::jump, ticks).hold(0, 60).highest;
    EXPECT_GT(height, std::exchange(lower, height)) << ticks;
  }
  EXPECT_LT(on_open_ground().hold(key::jump).hold(0, 60).highest - 1.5, 1);
  EXPECT_EQ(on_open_ground().hold(key::jump, 200).count(EventKind::jump), 1);
}

TEST(Movement, CoyoteTimeLastsSixTicks) {
  for (const int late : {0, 5, 6}) {
    SoloRun run({"S        ", "##       ", "", "", "", "", ""});
    run.hold_until(key::right, [&] { return run.x() >= 2.25; });
    run.hold(key::right, late).hold(key::right | key::jump);
    EXPECT_EQ(run.count(EventKind::jump), late < 6 ? 1 : 0) << late;
  }
}

TEST(Movement, AJumpPressedUpToFiveTicksEarlyHappensOnLanding) {
  const AsciiRows drop{"S", "", "", "", "#"};
  SoloRun probe(drop);
  const int to_land = probe.hold_until(0, [&] { return probe.has_landed(); });
  for (const int early : {1, 5, 6}) {
    EXPECT_EQ(SoloRun(drop).hold(0, to_land - early).hold(key::jump, 20).count(EventKind::jump),
              early <= 5 ? 1 : 0)
        << early;
  }
}

TEST(Movement, PushingAWallSlowsAFallAndJumpingKicksOffIt) {
  SoloRun run = beside_a_tall_wall();
  EXPECT_NEAR(run.hold(key::left, 40).cells_per_second().y, -4.5, 0.05);
  const double before = run.y();
  run.hold(key::left | key::jump, 10);
  EXPECT_EQ(run.count(EventKind::wall_jump), 1);
  EXPECT_GT(run.x(), 3);
  EXPECT_GT(run.y(), before + 2);
}

// Returns how high a player gets by the best of many rhythms. Each steers back to a wall, holds every jump
// for `hold` ticks, and jumps again as soon as a wall allows; it may dash to get back sooner.
double highest_climb(const std::string& row, int rules) {
  AsciiRows rows(40, row);
  rows.back()[1] = 'S';
  rows.emplace_back(row.size(), '#');
  Level level = ascii_level(rows);
  level.rules = rules;
  double highest = 0;
  for (int hold = 8; hold < 40; ++hold) {
    SoloRun run(level);
    for (int tick = 0, since_jump = hold; tick < 3000; ++tick, ++since_jump) {
      const Player& player = run.player();
      const bool can_jump = run.has_landed() || player.timers.wall_grace > 0;
      if (can_jump && !(player.held & key::jump)) since_jump = 0;
      const Keys towards = player.faces_left || row.back() != '#' ? key::left : key::right;
      run.hold(towards | (since_jump < hold ? key::jump : 0));
    }
    highest = std::max(highest, run.highest);
  }
  return highest;
}

TEST(Movement, WallJumpsClimbAShaftUnderAllRules) {
  for (const int rules : {1, 2}) EXPECT_GT(highest_climb("#   #", rules), 38) << rules;
}

TEST(Movement, WallJumpsClimbALoneWallUnderRules1Only) {
  EXPECT_GT(highest_climb("#           ", 1), 20);
  // A jump from the ground, and one off the wall.
  EXPECT_THAT(highest_climb("#           ", 2), testing::AllOf(testing::Gt(7), testing::Lt(1.5 + 2 * 3.7)));
}

TEST(Movement, UnderRules2AWallGivesASecondJumpOnlyFromBelowTheFirst) {
  SoloRun run = beside_a_tall_wall();
  run.level.rules = 2;
  const auto jumps_at = [&](Fixed y) {
    run.player().body = {{1.5_cells, y}};
    run.player().timers = {};
    const int before = run.count(EventKind::wall_jump);
    return run.hold(key::left).hold(key::left | key::jump).count(EventKind::wall_jump) > before;
  };
  EXPECT_TRUE(jumps_at(20_cells));
  EXPECT_FALSE(jumps_at(20.5_cells));
  EXPECT_TRUE(jumps_at(15_cells));
  EXPECT_TRUE(jumps_at(19_cells));
}

TEST(Movement, ThereIsOneDashInTheAirAndItIgnoresGravity) {
  SoloRun run = beside_a_tall_wall();
  run.hold(key::right | key::dash, rules_1.dash_ticks);
  EXPECT_NEAR(run.x() - 1.5, 4.2, 0.1);
  EXPECT_EQ(run.y(), 29.5);
  EXPECT_EQ(run.hold(0, 40).hold(key::dash).count(EventKind::dash), 1);
}

TEST(Movement, LandingGivesTheDashBack) {
  EXPECT_EQ(
      on_open_ground().hold(key::jump, 5).hold(key::dash).hold(0, 60).hold(key::dash).count(EventKind::dash),
      2);
}

TEST(Movement, APlatformLetsAJumpThroughAndDownDropsThroughIt) {
  for (const Keys drop : {key::down, Keys{key::down | key::jump}}) {
    SoloRun run({"---", "   ", " S ", "###"});
    EXPECT_EQ(run.hold(key::jump, 60).hold(0).y(), 4.5);
    EXPECT_EQ(run.hold(drop, 4).hold(0, 40).y(), 1.5);
  }
}

}  // namespace
}  // namespace sidelong
