#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "shared/sim/terrain.hpp"
#include "tests/scenarios/raw_client.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::Field;

Stage titled(const std::string& title, const AsciiRows& rows, ModeId mode) {
  Level level = ascii_level(rows);
  level.title = title;
  return stage_of(std::move(level), mode, title);
}

HostConfig three_stages() {
  return {.playlist = {titled("One", {"#S  o  o#", "#########"}, ModeId::coop),
                       titled("Two", {"#S         G#", "#############"}, ModeId::race),
                       titled("Three", {"#S o   S#", "#########"}, ModeId::rush)}};
}

bool shows_results(SimulatedMatch& sim, const TestClient& client, Time timeout = 30s) {
  return sim.run_until([&] { return client.session->match_state().results.has_value(); }, timeout);
}

bool reaches_level(SimulatedMatch& sim, const TestClient& client, const std::string& title) {
  return sim.run_until([&] {
    return client.session->match_state().round.title == title && !client.session->match_state().results &&
           client.session->frame();
  });
}

TEST(MatchFlow, SeveralSessionsPlayWholeRoundsOfEachModeOverABadLink) {
  SimulatedMatch sim(three_stages());
  TestClient& pair = sim.join(2, bad_link);
  TestClient& single = sim.join(1, bad_link);
  ASSERT_TRUE(sim.settle());
  single.hold(key::right);
  ASSERT_TRUE(shows_results(sim, pair));
  EXPECT_EQ(pair.session->match_state().results->outcome, Outcome::won);
  for (const Results::Row& row : pair.session->match_state().results->rows) {
    EXPECT_EQ(row.place, 1) << "teammates are not ranked";
    EXPECT_EQ(row.score.coins > 0, row.id == single.id());
  }

  ASSERT_TRUE(reaches_level(sim, pair, "Two"));
  ASSERT_TRUE(shows_results(sim, pair));
  const Results race = *pair.session->match_state().results;
  EXPECT_EQ(race.rows.front().id, single.id());
  EXPECT_EQ(race.ended, race.rows.front().score.finish_tick + 20 * ticks_per_second);
  EXPECT_EQ(race.rows.back().points, 0);

  ASSERT_TRUE(reaches_level(sim, pair, "Three"));
  ASSERT_TRUE(shows_results(sim, pair, 90s));
  ASSERT_TRUE(reaches_level(sim, pair, "One"));
  EXPECT_EQ(pair.session->match_state().members.at(single.id()).tally, 12);
  EXPECT_EQ(pair.session->report().players_seen, 3U);
}

TEST(MatchFlow, ACoopLevelRestartsWhenAllAreOut) {
  HostConfig config = three_stages();
  config.playlist.front() = titled("One", {"#S ^ o#", "#######"}, ModeId::coop);
  SimulatedMatch sim(config);
  TestClient& client = sim.join();
  client.hold(key::right);
  ASSERT_TRUE(shows_results(sim, client));
  EXPECT_EQ(client.session->match_state().results->outcome, Outcome::lost);
  client.hold(0);
  ASSERT_TRUE(reaches_level(sim, client, "One"));
  EXPECT_EQ(sim.truth(client.id()).score.lives, 3);
  EXPECT_EQ(client.session->report().seats[0].deaths, 3);
}

TEST(MatchFlow, TheMostVotesWinAsSoonAsAllHaveVoted) {
  SimulatedMatch sim(three_stages());
  TestClient& trio = sim.join(3);
  trio.hold(key::right);
  ASSERT_TRUE(shows_results(sim, trio));
  EXPECT_THAT(trio.session->match_state().results->ballot,
              ElementsAre(Field(&Results::Option::title, "One"), Field(&Results::Option::title, "Two"),
                          Field(&Results::Option::title, "Three")));
  trio.session->vote(0, 2);
  trio.session->vote(1, 0);
  trio.session->vote(3, 0);  // an empty seat has no vote
  sim.run(2s);
  EXPECT_EQ(trio.session->match_state().results->ballot[0].votes, 1);
  trio.session->vote(2, 2);
  sim.run(200ms);
  EXPECT_EQ(trio.session->match_state().round.title, "Three");
}

TEST(MatchFlow, TheLobbyWaitsForEverySeatToBeReady) {
  HostConfig config = three_stages();
  config.opens_in_lobby = true;
  SimulatedMatch sim(config);
  TestClient& client = sim.join(0);
  sim.run(1s);
  client.session->set_seat(0, SeatChoice{"Ann", 1, true});
  client.session->set_seat(2, SeatChoice{"Ann", 1, false});
  sim.run(1s);
  EXPECT_TRUE(client.session->match_state().round.in_lobby);
  EXPECT_FALSE(client.session->frame());
  EXPECT_EQ(client.session->member_in(2)->choice, (SeatChoice{"Ann 2", 2, false}));

  client.session->set_seat(2, SeatChoice{"Bo", 5, true});
  sim.run(1s);
  EXPECT_EQ(client.session->frame()->players.size(), 2U);
  sim.host.return_to_lobby();
  sim.run(1s);
  EXPECT_TRUE(client.session->match_state().round.in_lobby);
  EXPECT_FALSE(client.session->member_in(0)->choice.ready);
}

TEST(MatchFlow, SeatsComeAndGoInTheMiddleOfARound) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}});
  TestClient& couch = sim.join(1, bad_link);
  TestClient& watcher = sim.join(0, bad_link);
  sim.run(3s);
  couch.session->set_seat(3, SeatChoice{"Late"});
  couch.keys = [](std::size_t seat, const Observation&) { return seat == 3 ? key::right : Keys{}; };
  const FixedVec first = sim.truth(couch.id(0)).body.position;
  sim.run(6s);
  EXPECT_EQ(sim.truth(couch.id(0)).body.position, first);
  EXPECT_EQ(watcher.sees(couch.id(3)).position.x, 28.5);

  couch.session->set_seat(0, std::nullopt);
  sim.run(2s);
  EXPECT_THAT(watcher.session->frame()->players, ElementsAre(Field(&FramePlayer::name, "Late")));
  couch.session->leave();
  sim.run(2s);
  EXPECT_TRUE(watcher.session->frame()->players.empty());
  EXPECT_FALSE(couch.session->failure());
}

TEST(MatchFlow, ALateJoinerHasTheServersBridgesAndCoins) {
  SimulatedMatch sim(playing({"#S o o   o  #o", "###===########", "##############"}));
  sim.join(1, bad_link).hold(key::right);
  ASSERT_TRUE(sim.run_until([&] { return sim.host.world().shared_level_state.marks.size() >= 6; }));
  TestClient& late = sim.join(1, {.delay = 20ms});
  ASSERT_TRUE(sim.settle());
  const Frame frame = *late.session->frame();
  EXPECT_EQ(*frame.find(late.id())->level_state, sim.host.world().shared_level_state);
  const Terrain terrain{*frame.level, *frame.find(late.id())->level_state, static_cast<Tick>(frame.tick)};
  EXPECT_FALSE(terrain.is_solid(frame.level->ground(), {3, 1}));
  EXPECT_EQ(frame.coins_left, 1);
}

TEST(MatchFlow, BestTimesAreKeptByPlayerAndShownNextRound) {
  SimulatedMatch sim(playing({"#S     G#", "#########"}, ModeId::race));
  TestClient& client = sim.join(1, {}, {.seats = {{"Ann"}}});
  client.hold(key::right);
  ASSERT_TRUE(shows_results(sim, client));
  const Results::Row first = client.session->match_state().results->rows.front();
  EXPECT_TRUE(first.personal_best);
  client.keys = [](std::size_t, const Observation& now) { return now.tick > 30 ? key::right : Keys{}; };
  ASSERT_TRUE(reaches_level(sim, client, "Test"));
  EXPECT_THAT(client.session->match_state().round.records,
              ElementsAre(Record{"Ann", first.score.finish_tick}));
  ASSERT_TRUE(shows_results(sim, client));
  EXPECT_FALSE(client.session->match_state().results->rows.front().personal_best);
}

TEST(MatchFlow, TheFirstToTakeASeatGetsAFreshClockAndTheSecondDoesNot) {
  SimulatedMatch sim(playing({"#S     G#", "#########"}, ModeId::race));
  TestClient& client = sim.join(0, bad_link);
  sim.run(10s);
  client.session->set_seat(0, SeatChoice{});
  sim.run(2s);
  EXPECT_EQ(sim.host.world().slots.size(), 1U);
  EXPECT_LT(sim.host.world().tick, 0);
  sim.run(5s);
  client.session->set_seat(1, SeatChoice{});
  sim.run(2s);
  EXPECT_EQ(sim.host.world().slots.size(), 2U);
  EXPECT_GT(sim.host.world().tick, 4 * ticks_per_second);
}

TEST(MatchFlow, SeatsThatBotsDriveSetNoRecord) {
  SimulatedMatch sim(playing({"#S     G#", "#########"}, ModeId::race));
  TestClient& client = sim.join(1, {}, {.is_automatic = true});
  client.hold(key::right);
  ASSERT_TRUE(shows_results(sim, client));
  const Results results = *client.session->match_state().results;
  EXPECT_NE(results.rows.front().score.finish_tick, never);
  EXPECT_THAT(results.records, testing::IsEmpty());
}

TEST(MatchFlow, ASavedLevelReachesEverybodyAndAnUnplayableOneNobody) {
  SimulatedMatch sim(playing({"#S #o", "#####"}));
  TestClient& client = sim.join(1, bad_link);
  ASSERT_TRUE(sim.settle());
  EXPECT_THROW(sim.host.reload(stage_of(ascii_level({"#S #G", "#####"}), ModeId::race)), Error);
  EXPECT_EQ(sim.host.stage().level->width(), 5);
  sim.host.reload(stage_of(ascii_level({"#S   #o", "#######"}), ModeId::coop));
  EXPECT_TRUE(
      sim.run_until([&] { return client.session->frame() && client.session->frame()->level->width() == 7; }));
}

TEST(MatchFlow, BotsGiveTheirPlacesToPeopleAndLeaveAnEmptyServer) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}, .max_players = 4, .bots = 3});
  sim.run(100ms);
  EXPECT_TRUE(sim.host.is_idle());
  TestClient& first = sim.join();
  sim.run(200ms);
  EXPECT_EQ(first.session->frame()->players.size(), 4U);
  TestClient& second = sim.join(2);
  sim.run(200ms);
  EXPECT_EQ(std::ranges::count_if(sim.host.status().seats, [](const auto& seat) { return seat.member.bot; }),
            1);
  first.session->leave();
  second.session->leave();
  sim.run(200ms);
  EXPECT_TRUE(sim.host.is_idle());
  EXPECT_TRUE(sim.host.status().seats.empty());
}

TEST(MatchFlow, InALargeMatchThoseInViewUpdateFifteenTimesASecond) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}, .max_players = 256});
  for (int i = 0; i < 64; ++i) sim.join(4).wander(i);
  sim.run(3s);
  const Frame frame = *sim.clients.front().session->frame();
  ASSERT_EQ(frame.players.size(), 256U);
  for (TestClient& client : sim.clients) client.hold(key::right);
  std::map<Tick, double> truth;
  const PlayerId watched = sim.clients.back().id();
  sim.on_tick = [&] { truth[sim.host.world().tick] = sim.truth(watched).body.position.x.to_double(); };
  sim.run(1s);
  const Frame later = *sim.clients.front().session->frame();
  EXPECT_LE(later.link.delay_ticks, 8);
  EXPECT_NEAR(later.find(watched)->position.x,
              truth.at(sim.host.world().tick - std::lround(later.link.delay_ticks)), 0.6);
}

TEST(MatchFlow, LaterRulesAreOnTheBallotOnlyWhileEveryClientCanPlayThem) {
  HostConfig config = three_stages();
  Level newer = ascii_level({"#S G#", "#####"});
  newer.rules = 2;
  newer.title = "Newer";
  config.playlist[1] = stage_of(newer, ModeId::race);
  for (const bool has_old_client : {false, true}) {
    SimulatedMatch sim(config);
    std::optional<RawClient> old;
    if (has_old_client) old.emplace(sim);
    TestClient& client = sim.join();
    client.hold(key::right);
    ASSERT_TRUE(shows_results(sim, client));
    EXPECT_EQ(client.session->match_state().results->ballot.at(1).title, has_old_client ? "Three" : "Newer");
  }
}

}  // namespace
}  // namespace sidelong
