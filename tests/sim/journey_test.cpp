#include <gtest/gtest.h>

#include "tests/sim/team_run.hpp"

namespace sidelong {
namespace {

// The spawns are at x 0.5 and 2.5, the lantern at 4.5, the checkpoint at 8.5 and the lever at 12.5.
TeamRun trail(PlayerId players = 2) {
  Level level = ascii_level({"S S L   C   /   ^   G ", "######################"});
  add_mover(level, ThingKind::door, {0, 8}, {1, 1}, {{0, 3}}, 6);
  return TeamRun(level, ModeId::journey, players);
}

TeamRun& visit(TeamRun& run, PlayerId id, double x) { return run.put(id, {x, 1.5}).wait(40); }

bool is_lever_on(const TeamRun& run) {
  return run.world.shared_level_state.is_gone(run.level.circuits[0].switches[0], run.world.tick);
}

TEST(Journey, ADeathReturnsOnlyThatPlayerAtOnceAndLivesNeverRunOut) {
  TeamRun run = trail();
  visit(run, 1, 6.5);
  for (int deaths = 1; deaths <= 10; ++deaths) {
    run.wait(rules_2.protection_ticks).put(0, {16.5, 1.5}).wait(2);
    ASSERT_EQ(run.player(0).score.deaths, deaths);
    ASSERT_EQ(run.at(0).x, 0.5);
  }
  EXPECT_EQ(run.at(1).x, 6.5);
}

TEST(Journey, ACheckpointCountsOnceEverybodyHasTouchedIt) {
  TeamRun run = trail();
  EXPECT_EQ(visit(visit(run, 0, 8.5), 0, 16.5).at(0).x, 0.5);
  visit(run, 1, 8.5).wait(rules_2.protection_ticks);
  EXPECT_EQ(visit(run, 0, 16.5).at(0).x, 8.5);
}

TEST(Journey, GoingBackRestoresTheSaveForAll) {
  TeamRun run = trail();
  for (const double x : {4.5, 8.5}) visit(run, 0, x);
  for (const double x : {8.5, 12.5}) visit(run, 1, x);
  visit(run, 0, 14.5).hold({key::down}).hold({key::down | key::pin}).wait(5);
  ASSERT_TRUE(is_lever_on(run));
  ASSERT_EQ(run.bearer(), no_player);

  run.hold({0, key::respawn}).wait(40);
  EXPECT_EQ(run.at(0).x, 8.5);
  EXPECT_EQ(run.at(1).x, 8.5);
  EXPECT_EQ(run.bearer(), 0);
  EXPECT_FALSE(is_lever_on(run));
  EXPECT_FALSE(run.world.shared_level_state.doors.back().opens);
}

TEST(Journey, ALeverPulledBeforeTheCheckpointIsSaved) {
  TeamRun run = trail();
  visit(visit(visit(run, 0, 12.5), 0, 8.5), 1, 8.5);
  EXPECT_TRUE(is_lever_on(run.hold({key::respawn}).wait(40)));
}

TEST(Journey, ALeaversLanternReturnsToItsPlaceAtTheLastCheckpoint) {
  TeamRun run = trail();
  visit(visit(visit(visit(run, 0, 4.5), 0, 8.5), 1, 8.5), 0, 14.5);
  visit(run, 1, 10.5);
  remove_player(run.world, 0);
  EXPECT_EQ(run.wait(40).lantern().x, 8.5);
}

TEST(Journey, EndsOnlyWhenAllAreAtTheGoalTogether) {
  TeamRun run = trail();
  EXPECT_EQ(visit(run, 0, 20.5).player(0).status, Status::alive);
  EXPECT_EQ(visit(visit(run, 0, 18.5), 1, 20.5).world.outcome, Outcome::open);
  EXPECT_EQ(visit(run, 0, 20.5).world.outcome, Outcome::won);
}

TEST(Journey, ALonePlayersSecondBodyAppearsAtTheFirstSwapAndTheOtherKeepsItsPin) {
  TeamRun run = trail(1);
  visit(visit(run, 0, 4.5), 0, 6.5).hold({key::pin | key::left}, 10).hold({key::pin}, 20);
  ASSERT_EQ(run.world.slots.size(), 1U);
  const Vec2 left_at = run.at(0);
  run.hold({key::pin | key::call}).wait(60);
  EXPECT_EQ(run.at(0).x, 2.5);
  EXPECT_EQ(run.at(spare_id), left_at);
  EXPECT_EQ(run.lantern().x, 6.5);
  EXPECT_EQ(run.hold({key::call}).at(0), left_at);
  EXPECT_EQ(run.bearer(), 0);
}

TEST(Journey, AJoinerTakesOverTheSecondBody) {
  TeamRun run = trail(1);
  visit(visit(run, 0, 4.5), 0, 6.5).hold({key::call});
  add_player(run.world, run.level, 1, 1);
  EXPECT_EQ(run.wait(5).world.slots.size(), 2U);
  EXPECT_EQ(run.at(1).x, 6.5);
  EXPECT_EQ(run.bearer(), 1);
}

TEST(Journey, AmongFriendsTheSwapKeyCallsAtMostTwiceASecond) {
  TeamRun run = trail();
  for (int i = 0; i < 30; ++i) run.hold({key::call}).wait(1);
  EXPECT_EQ(run.count(EventKind::call), 2);
  EXPECT_EQ(run.count(EventKind::swap), 0);
}

}  // namespace
}  // namespace sidelong
