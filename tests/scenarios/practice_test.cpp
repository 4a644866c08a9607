#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

// Rounds that set no record: an author's trials, and journeys with assists.

bool finishes_with_a_record(SimulatedMatch& sim, TestClient& client) {
  client.hold(key::right);
  EXPECT_TRUE(sim.run_until([&] { return client.session->match_state().results.has_value(); }));
  return !client.session->match_state().results.value().records.empty();
}

HostConfig short_journey() { return playing({"#S    C     G", "#############"}, ModeId::journey); }

TEST(Practice, ASaveKeepsThePlayersWhereTheyAreWithNoCountdown) {
  SimulatedMatch sim(playing({"#S       #G", "###########"}, ModeId::race));
  TestClient& client = sim.join(1, bad_link);
  client.hold(key::right);
  sim.run(8s);
  client.hold(0);
  sim.run(1s);
  sim.host.reload(stage_of(ascii_level({"#S          G", "#############"}), ModeId::race));
  sim.run(2s);
  EXPECT_EQ(client.session->frame()->level->width(), 13);
  EXPECT_GT(client.session->frame()->tick, 0);
  EXPECT_EQ(client.sees(client.id()).position.x, 8.5);
  EXPECT_FALSE(finishes_with_a_record(sim, client));
}

TEST(Practice, ARoundInWhichAPlayerWasPlacedSetsNoRecord) {
  for (const bool is_placed : {false, true}) {
    SimulatedMatch sim(short_journey());
    TestClient& client = sim.join();
    ASSERT_TRUE(sim.settle());
    if (is_placed) sim.host.place(client.id(), {9.5_cells, 1.5_cells});
    sim.run(2s);
    EXPECT_NEAR(client.sees(client.id()).position.x, is_placed ? 9.5 : 1.5, 0.01);
    EXPECT_EQ(finishes_with_a_record(sim, client), !is_placed);
  }
}

TEST(Practice, SkippingTakesTheTeamToTheNextCheckpoint) {
  SimulatedMatch sim(short_journey());
  TestClient& couch = sim.join(2);
  ASSERT_TRUE(sim.settle());
  sim.host.skip_checkpoint();
  sim.run(1s);
  for (const std::size_t seat : {0, 1}) EXPECT_EQ(sim.truth(couch.id(seat)).body.position.x, 6.5_cells);
  EXPECT_FALSE(finishes_with_a_record(sim, couch));
}

TEST(Practice, WithNoDeathsHazardsAndPitsDoNotKillAndNobodyIsCorrected) {
  SimulatedMatch sim(playing({"#S  ^^        G", "#######     ###"}, ModeId::journey));
  sim.host.set_assists({.no_deaths = true});
  TestClient& client = sim.join(1, {.delay = 50ms});
  EXPECT_FALSE(finishes_with_a_record(sim, client));
  EXPECT_EQ(client.session->report().seats[0].deaths, 0);
  EXPECT_EQ(client.session->report().corrections, 0U);
}

TEST(Practice, AtHalfSpeedHalfTheTicksPassAndNobodyIsCorrected) {
  SimulatedMatch sim(
      {.playlist = {stage_of(ascii_level({"#S         #G", "#############"}), ModeId::journey)}});
  TestClient& client = sim.join(1, {.delay = 50ms});
  ASSERT_TRUE(sim.settle());
  sim.host.set_assists({.speed_percent = 50});
  sim.run(3s);
  client.wander(1);
  const Tick before = sim.host.world().tick;
  sim.run(20s);
  EXPECT_NEAR(sim.host.world().tick - before, 10 * ticks_per_second, 1);
  EXPECT_EQ(client.session->report().corrections, 0U);
}

}  // namespace
}  // namespace sidelong
