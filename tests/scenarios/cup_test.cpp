#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

TEST(Cup, PlaysItsStagesInTurnUntilSomebodyLeadsAtTheTarget) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}});
  TestClient& winner = sim.join(1, bad_link);
  const TestClient& loser = sim.join(1, bad_link);
  ASSERT_TRUE(sim.settle());
  sim.host.start_cup({stage_of(ascii_level({"#S   G#", "#######"}), ModeId::race, "race"),
                      stage_of(ascii_level({"#S S   o#", "#########"}), ModeId::rush, "rush")},
                     10);
  winner.hold(key::right);
  const MatchState& seen = loser.session->match_state();
  std::vector<ModeId> modes;
  for (bool is_won = false; !is_won && modes.size() < 5;) {
    ASSERT_TRUE(sim.run_until([&] { return !seen.results; }));
    ASSERT_TRUE(sim.run_until([&] { return seen.results.has_value(); }, 200s));
    modes.push_back(seen.round.mode);
    is_won = cup_winner(seen.round, *seen.results) != nullptr;
  }
  EXPECT_THAT(modes, testing::ElementsAre(ModeId::race, ModeId::rush, ModeId::race));
  EXPECT_EQ(cup_winner(seen.round, *seen.results)->id, winner.id());
}

TEST(Lobby, ReadyPlayersRunAboutInItsLevelUntilItIsLetGo) {
  HostConfig config = playing({"#S   G#", "#######"}, ModeId::race);
  config.opens_in_lobby = true;
  config.lobby = stage_of(ascii_level({"#S  o      #", "############"}), ModeId::coop, "lobby");
  SimulatedMatch sim(config);
  sim.host.hold_lobby(true);
  TestClient& client = sim.join(1, bad_link);
  client.hold(key::right);
  sim.run(10s);
  EXPECT_TRUE(client.session->match_state().round.in_lobby);
  EXPECT_EQ(client.sees(client.id()).position.x, 10.5);
  sim.host.hold_lobby(false);
  sim.run(2s);
  EXPECT_EQ(client.session->frame()->mode().id, ModeId::race);
}

}  // namespace
}  // namespace sidelong
