#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

HostConfig short_race() { return playing({"#S        G#", "############"}, ModeId::race); }

Results results_seen_by(SimulatedMatch& sim, const TestClient& client) {
  sim.run_until([&] { return client.session->match_state().results.has_value(); }, 90s);
  return client.session->match_state().results.value();
}

TestClient& join_and_finish(SimulatedMatch& sim, const SessionConfig& config) {
  TestClient& client = sim.join(1, {}, config);
  client.hold(key::right);
  EXPECT_TRUE(sim.settle());
  EXPECT_TRUE(sim.run_until([&] { return sim.truth(client.id()).status == Status::finished; }));
  return client;
}

TEST(RoundResults, AWinnerWhoLeavesOrDropsIsStillFirst) {
  for (const bool drops : {false, true}) {
    SimulatedMatch sim(short_race());
    const TestClient& slow = sim.join();
    TestClient& winner = join_and_finish(sim, {.seats = {{"Ann"}}});
    drops ? sim.network.set_faults(winner.address, {.cut = true}) : winner.session->leave();
    const Results results = results_seen_by(sim, slow);
    ASSERT_EQ(results.rows.size(), 2U);
    EXPECT_EQ(std::tie(results.rows[0].name, results.rows[0].points, results.rows[0].personal_best),
              std::tuple("Ann", 4, true));
    EXPECT_EQ(results.rows[1].place, 2);
  }
}

TEST(RoundResults, AWinnerWhoComesBackIsRankedOnceAndGetsThePoints) {
  SimulatedMatch sim(short_race());
  sim.join();
  join_and_finish(sim, {.seats = {{"Ann"}}}).session->leave();
  sim.run(200ms);
  const TestClient& again = join_and_finish(sim, {.seats = {{"Ann"}}});
  EXPECT_EQ(results_seen_by(sim, again).rows.size(), 2U);
  sim.run(200ms);
  EXPECT_EQ(again.session->member_in(0)->tally, 4);
}

TEST(RoundResults, ATallyOutlastsLeavingAndBelongsToItsPlayer) {
  for (const std::string name : {"Ann", ""}) {
    SimulatedMatch sim(short_race());
    const SessionConfig config{.seats = {{name}}, .token = {7}};
    TestClient& first = join_and_finish(sim, config);
    results_seen_by(sim, first);
    first.session->leave();
    sim.run(1s);
    const TestClient& stranger = sim.join();  // it takes the colour that the first had
    sim.run(200ms);
    const TestClient& again = sim.join(1, {}, config);
    sim.run(200ms);
    EXPECT_EQ(stranger.session->member_in(0)->tally, 0);
    EXPECT_EQ(again.session->member_in(0)->tally, 4) << name;
  }
}

HostConfig two_coins() { return playing({"#S      o    o#", "###############"}); }

TEST(TeamRecords, ATeamWithABotSetsNone) {
  for (const bool is_servers_bot : {true, false}) {
    HostConfig config = two_coins();
    config.bots = is_servers_bot ? 1 : 0;
    SimulatedMatch sim(config);
    const TestClient& idle = sim.join();
    if (!is_servers_bot) sim.join(1, {}, {.is_automatic = true}).hold(key::right);
    const Results results = results_seen_by(sim, idle);
    EXPECT_EQ(results.outcome, Outcome::won);
    for (const std::size_t team_size : {1, 2}) {
      EXPECT_THAT(sim.records.best(sim.host.stage().bundle->hash, ModeId::coop, 9, team_size),
                  testing::IsEmpty());
    }
  }
}

TEST(TeamRecords, GoByTheNumberOfPlayers) {
  SimulatedMatch sim(two_coins());
  TestClient& couch = sim.join(2);
  couch.hold(key::right);
  EXPECT_EQ(results_seen_by(sim, couch).records.size(), 2U);
  couch.session->set_seat(1, std::nullopt);
  ASSERT_TRUE(sim.run_until([&] { return !couch.session->match_state().results; }));
  EXPECT_THAT(couch.session->match_state().round.records, testing::IsEmpty());
  EXPECT_EQ(results_seen_by(sim, couch).records.size(), 1U);
}

}  // namespace
}  // namespace sidelong
