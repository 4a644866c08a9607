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

bool shows_results(SimulatedMatch& table, const TestClient& guest, Time timeout = 30s) {
  return table.run_until([&] { return guest.session->match_state().results.has_value(); }, timeout);
}

bool comes_to(SimulatedMatch& table, const TestClient& guest, const std::string& title) {
  return table.run_until([&] {
    return guest.session->match_state().round.title == title && !guest.session->match_state().results &&
           guest.session->frame();
  });
}

TEST(MatchFlow, SeveralSessionsPlayWholeRoundsOfEachModeOverABadLink) {
  SimulatedMatch table(three_stages());
  TestClient& pair = table.join(2, bad_link);
  TestClient& single = table.join(1, bad_link);
  ASSERT_TRUE(table.settle());
  single.hold(key::right);
  ASSERT_TRUE(shows_results(table, pair));
  EXPECT_EQ(pair.session->match_state().results->outcome, Outcome::won);
  EXPECT_EQ(pair.session->match_state().results->rows.front().id, single.id());

  ASSERT_TRUE(comes_to(table, pair, "Two"));
  ASSERT_TRUE(shows_results(table, pair));
  const Results race = *pair.session->match_state().results;
  EXPECT_EQ(race.rows.front().id, single.id());
  EXPECT_EQ(race.ended, race.rows.front().score.finish_tick + 20 * ticks_per_second);
  EXPECT_EQ(race.rows.back().points, 0);

  ASSERT_TRUE(comes_to(table, pair, "Three"));
  ASSERT_TRUE(shows_results(table, pair, 90s));
  ASSERT_TRUE(comes_to(table, pair, "One"));
  EXPECT_EQ(pair.session->match_state().members.at(single.id()).tally, 12);
  EXPECT_EQ(pair.session->report().players_seen, 3U);
}

TEST(MatchFlow, ACoopLevelRestartsWhenAllAreOut) {
  HostConfig config = three_stages();
  config.playlist.front() = titled("One", {"#S ^ o#", "#######"}, ModeId::coop);
  SimulatedMatch table(config);
  TestClient& guest = table.join();
  guest.hold(key::right);
  ASSERT_TRUE(shows_results(table, guest));
  EXPECT_EQ(guest.session->match_state().results->outcome, Outcome::lost);
  guest.hold(0);
  ASSERT_TRUE(comes_to(table, guest, "One"));
  EXPECT_EQ(table.truth(guest.id()).score.lives, 3);
  EXPECT_EQ(guest.session->report().seats[0].deaths, 3);
}

TEST(MatchFlow, TheMostVotesWinAsSoonAsAllHaveVoted) {
  SimulatedMatch table(three_stages());
  TestClient& trio = table.join(3);
  trio.hold(key::right);
  ASSERT_TRUE(shows_results(table, trio));
  EXPECT_THAT(trio.session->match_state().results->ballot,
              ElementsAre(Field(&Results::Option::title, "One"), Field(&Results::Option::title, "Two"),
                          Field(&Results::Option::title, "Three")));
  trio.session->vote(0, 2);
  trio.session->vote(1, 0);
  trio.session->vote(3, 0);  // an empty seat has no vote
  table.run(2s);
  EXPECT_EQ(trio.session->match_state().results->ballot[0].votes, 1);
  trio.session->vote(2, 2);
  table.run(200ms);
  EXPECT_EQ(trio.session->match_state().round.title, "Three");
}

TEST(MatchFlow, TheLobbyWaitsForEverySeatToBeReady) {
  HostConfig config = three_stages();
  config.opens_in_lobby = true;
  SimulatedMatch table(config);
  TestClient& guest = table.join(0);
  table.run(1s);
  guest.session->set_seat(0, SeatChoice{"Ann", 1, true});
  guest.session->set_seat(2, SeatChoice{"Ann", 1, false});
  table.run(1s);
  EXPECT_TRUE(guest.session->match_state().round.in_lobby);
  EXPECT_FALSE(guest.session->frame());
  EXPECT_EQ(guest.session->member_in(2)->choice, (SeatChoice{"Ann 2", 2, false}));

  guest.session->set_seat(2, SeatChoice{"Bo", 5, true});
  table.run(1s);
  EXPECT_EQ(guest.session->frame()->players.size(), 2U);
  table.host.return_to_lobby();
  table.run(1s);
  EXPECT_TRUE(guest.session->match_state().round.in_lobby);
  EXPECT_FALSE(guest.session->member_in(0)->choice.ready);
}

TEST(MatchFlow, SeatsComeAndGoInTheMiddleOfARound) {
  SimulatedMatch table({.playlist = {stage_of(crowded_room(), ModeId::coop)}});
  TestClient& couch = table.join(1, bad_link);
  TestClient& watcher = table.join(0, bad_link);
  table.run(3s);
  couch.session->set_seat(3, SeatChoice{"Late"});
  couch.keys = [](std::size_t seat, const Observation&) { return seat == 3 ? key::right : Keys{}; };
  const FixedVec first = table.truth(couch.id(0)).body.position;
  table.run(6s);
  EXPECT_EQ(table.truth(couch.id(0)).body.position, first);
  EXPECT_EQ(watcher.sees(couch.id(3)).position.x, 28.5);

  couch.session->set_seat(0, std::nullopt);
  table.run(2s);
  EXPECT_THAT(watcher.session->frame()->players, ElementsAre(Field(&FramePlayer::name, "Late")));
  couch.session->leave();
  table.run(2s);
  EXPECT_TRUE(watcher.session->frame()->players.empty());
  EXPECT_FALSE(couch.session->failure());
}

TEST(MatchFlow, ALateJoinerHasTheServersBridgesAndCoins) {
  SimulatedMatch table(playing({"#S o o   o  #o", "###===########", "##############"}));
  table.join(1, bad_link).hold(key::right);
  ASSERT_TRUE(table.run_until([&] { return table.host.world().shared_level_state.marks.size() >= 6; }));
  TestClient& late = table.join(1, {.delay = 20ms});
  ASSERT_TRUE(table.settle());
  const Frame frame = *late.session->frame();
  EXPECT_EQ(*frame.find(late.id())->level_state, table.host.world().shared_level_state);
  const Terrain terrain{*frame.level, *frame.find(late.id())->level_state, static_cast<Tick>(frame.tick)};
  EXPECT_FALSE(terrain.is_solid(frame.level->ground(), {3, 1}));
  EXPECT_EQ(frame.coins_left, 1);
}

TEST(MatchFlow, BestTimesAreKeptByPlayerAndShownNextRound) {
  SimulatedMatch table(playing({"#S     G#", "#########"}, ModeId::race));
  TestClient& guest = table.join(1, {}, {.seats = {{"Ann"}}});
  guest.hold(key::right);
  ASSERT_TRUE(shows_results(table, guest));
  const Results::Row first = guest.session->match_state().results->rows.front();
  EXPECT_TRUE(first.personal_best);
  guest.keys = [](std::size_t, const Observation& now) { return now.tick > 30 ? key::right : Keys{}; };
  ASSERT_TRUE(comes_to(table, guest, "Test"));
  EXPECT_THAT(guest.session->match_state().round.records,
              ElementsAre(Record{"Ann", first.score.finish_tick}));
  ASSERT_TRUE(shows_results(table, guest));
  EXPECT_FALSE(guest.session->match_state().results->rows.front().personal_best);
}

TEST(MatchFlow, TheFirstToTakeASeatGetsAFreshClockAndTheSecondDoesNot) {
  SimulatedMatch table(playing({"#S     G#", "#########"}, ModeId::race));
  TestClient& guest = table.join(0, bad_link);
  table.run(10s);
  guest.session->set_seat(0, SeatChoice{});
  table.run(2s);
  EXPECT_EQ(table.host.world().slots.size(), 1U);
  EXPECT_LT(table.host.world().tick, 0);
  table.run(5s);
  guest.session->set_seat(1, SeatChoice{});
  table.run(2s);
  EXPECT_EQ(table.host.world().slots.size(), 2U);
  EXPECT_GT(table.host.world().tick, 4 * ticks_per_second);
}

TEST(MatchFlow, SeatsThatBotsDriveSetNoRecord) {
  SimulatedMatch table(playing({"#S     G#", "#########"}, ModeId::race));
  TestClient& guest = table.join(1, {}, {.is_automatic = true});
  guest.hold(key::right);
  ASSERT_TRUE(shows_results(table, guest));
  const Results results = *guest.session->match_state().results;
  EXPECT_NE(results.rows.front().score.finish_tick, never);
  EXPECT_THAT(results.records, testing::IsEmpty());
}

TEST(MatchFlow, ASavedLevelReachesEverybodyAndAnUnplayableOneNobody) {
  SimulatedMatch table(playing({"#S #o", "#####"}));
  TestClient& guest = table.join(1, bad_link);
  ASSERT_TRUE(table.settle());
  EXPECT_THROW(table.host.reload(stage_of(ascii_level({"#S #G", "#####"}), ModeId::race)), Error);
  EXPECT_EQ(table.host.stage().level->width(), 5);
  table.host.reload(stage_of(ascii_level({"#S   #o", "#######"}), ModeId::coop));
  EXPECT_TRUE(
      table.run_until([&] { return guest.session->frame() && guest.session->frame()->level->width() == 7; }));
}

TEST(MatchFlow, BotsGiveTheirPlacesToPeopleAndLeaveAnEmptyServer) {
  SimulatedMatch table({.playlist = {stage_of(crowded_room(), ModeId::coop)}, .max_players = 4, .bots = 3});
  table.run(100ms);
  EXPECT_TRUE(table.host.is_idle());
  TestClient& first = table.join();
  table.run(200ms);
  EXPECT_EQ(first.session->frame()->players.size(), 4U);
  TestClient& second = table.join(2);
  table.run(200ms);
  EXPECT_EQ(
      std::ranges::count_if(table.host.status().seats, [](const auto& seat) { return seat.member.bot; }), 1);
  first.session->leave();
  second.session->leave();
  table.run(200ms);
  EXPECT_TRUE(table.host.is_idle());
  EXPECT_TRUE(table.host.status().seats.empty());
}

TEST(MatchFlow, InALargeMatchThoseInViewUpdateFifteenTimesASecond) {
  SimulatedMatch table({.playlist = {stage_of(crowded_room(), ModeId::coop)}, .max_players = 256});
  for (int i = 0; i < 64; ++i) table.join(4).wander(i);
  table.run(3s);
  const Frame frame = *table.guests.front().session->frame();
  ASSERT_EQ(frame.players.size(), 256U);
  for (TestClient& guest : table.guests) guest.hold(key::right);
  std::map<Tick, double> truth;
  const PlayerId watched = table.guests.back().id();
  table.on_tick = [&] { truth[table.host.world().tick] = table.truth(watched).body.position.x.to_double(); };
  table.run(1s);
  const Frame later = *table.guests.front().session->frame();
  EXPECT_LE(later.link.delay_ticks, 8);
  EXPECT_NEAR(later.find(watched)->position.x,
              truth.at(table.host.world().tick - std::lround(later.link.delay_ticks)), 0.6);
}

TEST(MatchFlow, LaterRulesAreOnTheBallotOnlyWhileEveryClientCanPlayThem) {
  HostConfig config = three_stages();
  Level newer = ascii_level({"#S G#", "#####"});
  newer.rules = 2;
  newer.title = "Newer";
  config.playlist[1] = stage_of(newer, ModeId::race);
  for (const bool has_old_client : {false, true}) {
    SimulatedMatch table(config);
    std::optional<RawClient> old;
    if (has_old_client) old.emplace(table);
    TestClient& guest = table.join();
    guest.hold(key::right);
    ASSERT_TRUE(shows_results(table, guest));
    EXPECT_EQ(guest.session->match_state().results->ballot.at(1).title, has_old_client ? "Three" : "Newer");
  }
}

}  // namespace
}  // namespace sidelong
