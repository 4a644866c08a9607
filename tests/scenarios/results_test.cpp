#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

HostConfig short_race() { return playing({"#S        G#", "############"}, ModeId::race); }

Results results_seen_by(SimulatedMatch& table, const TestClient& guest) {
  table.run_until([&] { return guest.session->match_state().results.has_value(); }, 90s);
  return guest.session->match_state().results.value();
}

TestClient& join_and_finish(SimulatedMatch& table, const SessionConfig& config) {
  TestClient& guest = table.join(1, {}, config);
  guest.hold(key::right);
  EXPECT_TRUE(table.settle());
  EXPECT_TRUE(table.run_until([&] { return table.truth(guest.id()).status == Status::finished; }));
  return guest;
}

TEST(RoundResults, AWinnerWhoLeavesOrDropsIsStillFirst) {
  for (const bool drops : {false, true}) {
    SimulatedMatch table(short_race());
    const TestClient& slow = table.join();
    TestClient& winner = join_and_finish(table, {.seats = {{"Ann"}}});
    drops ? table.network.set_faults(winner.address, {.cut = true}) : winner.session->leave();
    const Results results = results_seen_by(table, slow);
    ASSERT_EQ(results.rows.size(), 2U);
    EXPECT_EQ(std::tie(results.rows[0].name, results.rows[0].points, results.rows[0].personal_best),
              std::tuple("Ann", 4, true));
    EXPECT_EQ(results.rows[1].place, 2);
  }
}

TEST(RoundResults, AWinnerWhoComesBackIsRankedOnceAndGetsThePoints) {
  SimulatedMatch table(short_race());
  table.join();
  join_and_finish(table, {.seats = {{"Ann"}}}).session->leave();
  table.run(200ms);
  const TestClient& again = join_and_finish(table, {.seats = {{"Ann"}}});
  EXPECT_EQ(results_seen_by(table, again).rows.size(), 2U);
  table.run(200ms);
  EXPECT_EQ(again.session->member_in(0)->tally, 4);
}

TEST(RoundResults, ATallyOutlastsLeavingAndBelongsToItsPlayer) {
  for (const std::string name : {"Ann", ""}) {
    SimulatedMatch table(short_race());
    const SessionConfig config{.seats = {{name}}, .token = {7}};
    TestClient& first = join_and_finish(table, config);
    results_seen_by(table, first);
    first.session->leave();
    table.run(1s);
    const TestClient& stranger = table.join();  // it takes the colour that the first had
    table.run(200ms);
    const TestClient& again = table.join(1, {}, config);
    table.run(200ms);
    EXPECT_EQ(stranger.session->member_in(0)->tally, 0);
    EXPECT_EQ(again.session->member_in(0)->tally, 4) << name;
  }
}

HostConfig two_coins() { return playing({"#S      o    o#", "###############"}); }

TEST(TeamRecords, ATeamWithABotSetsNone) {
  for (const bool is_servers_bot : {true, false}) {
    HostConfig config = two_coins();
    config.bots = is_servers_bot ? 1 : 0;
    SimulatedMatch table(config);
    const TestClient& idle = table.join();
    if (!is_servers_bot) table.join(1, {}, {.is_automatic = true}).hold(key::right);
    const Results results = results_seen_by(table, idle);
    EXPECT_EQ(results.outcome, Outcome::won);
    for (const std::size_t team_size : {1, 2}) {
      EXPECT_THAT(table.records.best(table.host.stage().bundle->hash, ModeId::coop, 9, team_size),
                  testing::IsEmpty());
    }
  }
}

TEST(TeamRecords, GoByTheNumberOfPlayers) {
  SimulatedMatch table(two_coins());
  TestClient& couch = table.join(2);
  couch.hold(key::right);
  EXPECT_EQ(results_seen_by(table, couch).records.size(), 2U);
  couch.session->set_seat(1, std::nullopt);
  ASSERT_TRUE(table.run_until([&] { return !couch.session->match_state().results; }));
  EXPECT_THAT(couch.session->match_state().round.records, testing::IsEmpty());
  EXPECT_EQ(results_seen_by(table, couch).records.size(), 1U);
}

}  // namespace
}  // namespace sidelong
