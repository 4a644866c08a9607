#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

// Corners, bridges, springs, coins, enemies and a pit, with a far layer on top.
HostConfig obstacle_course(ModeId mode) {
  Level level = ascii_level({
      "#                             #",
      "#  o    ##   o    ---    o    #",
      "#      #       #              #",
      "#  #      o #     #    # #    #",
      "#   S  #      E    J  #    o  #",
      "########==#######=#####=#######",
      "#o#                          G#",
      "###############################",
  });
  add_layer(level, {0.5, 1}, {3, 5}, {" o ", "## "});
  return {.playlist = {stage_of(std::move(level), mode)}};
}

KeySource masher(std::uint64_t seed) {
  return [random = Random{seed}, held = Keys{}](std::size_t, const Observation&) mutable {
    if (random.between(0, 14) == 0) held = random.next() & (key::all & ~key::respawn);
    return held;
  };
}

double correction_share(const TestClient& client) {
  const SessionReport report = client.session->report();
  return static_cast<double>(report.corrections) / static_cast<double>(report.snapshots);
}

TEST(Prediction, ALonePlayerOnALosslessLinkIsNeverCorrected) {
  for (const ModeId mode : {ModeId::coop, ModeId::race, ModeId::rush}) {
    SimulatedMatch sim(obstacle_course(mode));
    TestClient& client = sim.join(1, {.delay = 50ms});
    client.keys = masher(7);
    sim.run(120s);
    EXPECT_GT(client.session->report().snapshots, 3000U);
    EXPECT_GT(client.session->report().seats[0].coins, 0);
    EXPECT_EQ(client.session->report().corrections, 0U) << mode_of(mode).name;
  }
}

TEST(Prediction, KeysHeldAsARoundEndsDoNotLeakIntoTheNext) {
  SimulatedMatch sim(playing({"#S      o      #", "################"}));
  TestClient& client = sim.join(1, {.delay = 50ms});
  client.hold(key::right);
  sim.run(60s);
  EXPECT_GT(sim.host.match_state().round.number, 4U);
  EXPECT_EQ(client.session->report().corrections, 0U);
}

TEST(Prediction, FourSeatsOnOneScreenLandOnEachOtherWithoutCorrections) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}});
  TestClient& client = sim.join(4, {.delay = 50ms});
  client.wander(3);
  sim.run(120s);
  EXPECT_GT(std::ranges::count(client.events, EventKind::bounce, &Event::kind), 5);
  EXPECT_EQ(client.session->report().corrections, 0U);
}

TEST(Prediction, UnderOnePercentOfSnapshotsCorrectAnUntouchedPlayerOnABadLink) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    SimulatedMatch sim(obstacle_course(seed % 2 ? ModeId::race : ModeId::coop), seed);
    TestClient& client = sim.join(1, bad_link);
    client.keys = masher(seed);
    sim.run(60s);
    EXPECT_GT(client.session->report().snapshots, 1400U);
    EXPECT_LT(correction_share(client), 0.01) << "seed " << seed;
  }
}

TEST(Prediction, SlowFramesCauseFewCorrections) {
  SimulatedMatch sim(obstacle_course(ModeId::rush));
  TestClient& client = sim.join(1, {.delay = 20ms});
  client.frame_time = 70ms;
  client.keys = masher(5);
  sim.run(60s);
  EXPECT_LT(correction_share(client), 0.01);
}

TEST(Prediction, AClockThatTheServerHasOvertakenCatchesUp) {
  for (const int burst : {10, 40, 200}) {
    SimulatedMatch sim(obstacle_course(ModeId::rush));
    TestClient& client = sim.join(1, {.delay = 20ms});
    client.keys = masher(3);
    sim.run(6s);
    for (int tick = 0; tick < burst; ++tick) sim.host.tick(sim.now);  // as after a stall
    sim.run(4s);
    const std::uint64_t settled = client.session->report().corrections;
    sim.run(10s);
    EXPECT_EQ(client.session->report().corrections, settled) << burst;
    EXPECT_THAT(client.session->frame()->link.lead_ticks, testing::AllOf(testing::Gt(2), testing::Lt(12)))
        << burst;
  }
}

TEST(Prediction, APressShowsOnTheNextTickOnABadLink) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}});
  TestClient& client = sim.join(1, bad_link);
  sim.run(5s);
  const double rest = client.sees(client.id()).position.y;
  client.hold(key::jump);
  int frames = 0;
  client.on_frame = [&] { frames += client.sees(client.id()).velocity.y > 0 ? 0 : 1; };
  sim.run(50ms);
  EXPECT_LE(frames, 1);
  EXPECT_GT(client.sees(client.id()).position.y, rest);
  EXPECT_EQ(sim.truth(client.id()).body.position.y.to_double(), rest) << "the server cannot know yet";
}

TEST(Prediction, OtherPlayersGlideOnABadLink) {
  SimulatedMatch sim(playing(
      {"#" + std::string(800, ' ') + "#o", "#S" + std::string(799, ' ') + "##", std::string(803, '#')}));
  TestClient& runner = sim.join(1, bad_link);
  TestClient& watcher = sim.join(1, bad_link);
  sim.run(5s);
  runner.hold(key::right);
  sim.run(2s);
  const double stride = rules_1.run_speed.to_double();
  double x = watcher.sees(runner.id()).position.x;
  int frames = 0;
  int uneven = 0;
  watcher.on_frame = [&] {
    const double moved =
        watcher.sees(runner.id()).position.x - std::exchange(x, watcher.sees(runner.id()).position.x);
    EXPECT_GE(moved, 0);
    EXPECT_LT(moved, 3 * stride);
    uneven += std::abs(moved - stride) > 0.25 * stride ? 1 : 0;
    ++frames;
  };
  sim.run(60s);
  EXPECT_LT(uneven, frames / 200);
}

TEST(Prediction, OwnMotionIsEvenAtAnyRefreshRateAndTheSimulationIsTheSame) {
  std::set<int> ends;
  for (const int hertz : {60, 75, 144, 165, 240}) {
    SimulatedMatch sim(playing({"#S" + std::string(200, ' ') + "#o", std::string(204, '#')}));
    TestClient& client = sim.join();
    client.frame_time = Time(1'000'000 / hertz);
    client.keys = [](std::size_t, const Observation& now) {
      return now.tick >= 600 && now.tick < 900 ? key::right : Keys{};
    };
    sim.run(11s);
    double x = client.sees(client.id()).position.x;
    client.on_frame = [&] {
      const double moved =
          client.sees(client.id()).position.x - std::exchange(x, client.sees(client.id()).position.x);
      EXPECT_NEAR(moved * hertz, 11.25, 0.05) << hertz;
    };
    sim.run(3s);
    client.on_frame = nullptr;
    sim.run(3s);
    ends.insert(sim.truth(client.id()).body.position.x.units);
  }
  EXPECT_EQ(ends.size(), 1U);
}

TEST(Prediction, WhatYouDodgedOnYourScreenDidNotHitYou) {
  Level level = ascii_level(
      {"#o#         #", "###         #", "#           #", "#           #", "#S    E     #", "#############"});
  level.things.push_back({ThingKind::saw, 0, Box::around(centre_of({10, 4}), body_size),
                          travel_along({{}, {-5_cells, {}}}, 4_cells)});
  prepare_level(level);
  SimulatedMatch sim({.playlist = {stage_of(level, ModeId::rush)}});
  TestClient& client = sim.join(1, bad_link);
  client.keys = masher(11);
  sim.run(70s);
  client.hold(0);
  std::vector<Tick> shown;
  for (const Event& event : client.events) {
    if (event.kind == EventKind::death) shown.push_back(event.tick);
  }
  EXPECT_GE(shown.size(), 3U);
  EXPECT_EQ(client.session->report().corrections, 0U);
  EXPECT_NEAR(sim.truth(client.id()).score.deaths, shown.size(), 1) << "the last may still be on its way";
}

TEST(Prediction, ALandingOnARivalIsJudgedAsTheJumperSawIt) {
  SimulatedMatch sim(playing({"#o#       #", "###       #", "#         #", "#         #", "#         #",
                              "#         #", "# S     S #", "###########"}));
  TestClient& jumper = sim.join(1, bad_link);
  TestClient& rival = sim.join(1, bad_link);
  sim.run(5s);
  // The rival runs, so by the time the server hears of a landing it is three cells from where it was seen.
  rival.keys = [](std::size_t, const Observation& now) { return now.tick / 50 % 2 ? key::left : key::right; };
  jumper.wander(2);
  const PlayerId id = jumper.id();
  std::set<Tick> predicted;
  std::set<Tick> judged;
  const auto has_just_bounced = [](const Player& player) {
    return player.body.velocity.y == rules_1.bounce_speed && player.timers.rise == rules_1.jump_hold_ticks;
  };
  jumper.keys = [&, inner = jumper.keys](std::size_t seat, const Observation& now) {
    if (has_just_bounced(now.player)) predicted.insert(now.tick);
    return inner(seat, now);
  };
  sim.on_tick = [&] {
    if (has_just_bounced(sim.truth(id))) judged.insert(sim.host.world().tick);
  };
  sim.run(600s);
  const auto agreed = std::ranges::count_if(predicted, [&](Tick tick) {
    return judged.contains(tick) || judged.contains(tick - 1) || judged.contains(tick + 1);
  });
  ASSERT_GT(predicted.size(), 50U);
  EXPECT_GE(agreed, 0.95 * predicted.size());
  EXPECT_LE(judged.size(), 1.05 * predicted.size());
}

TEST(Prediction, TheGameGoesOnOverADreadfulLinkAndSaysThatItIsPoor) {
  SimulatedMatch sim(playing({"#S" + std::string(150, ' ') + "o#", std::string(154, '#')}));
  TestClient& far = sim.join(1, dreadful_link);
  TestClient& near = sim.join();
  far.hold(key::right);
  sim.run(10s);
  EXPECT_TRUE(far.session->frame()->link.poor);
  EXPECT_FALSE(near.session->frame()->link.poor);
  ASSERT_TRUE(sim.run_until([&] { return far.session->match_state().results.has_value(); }));
  EXPECT_EQ(far.session->match_state().results->outcome, Outcome::won);
}

TEST(Prediction, EachEventIsRaisedOnceHoweverOftenItIsSimulated) {
  SimulatedMatch sim(playing({"#S o o o o #o", "#############"}));
  TestClient& taker = sim.join(1, bad_link);
  TestClient& other = sim.join(1, bad_link);
  sim.run(5s);
  taker.hold(key::right);
  sim.run(5s);
  EXPECT_EQ(std::ranges::count(taker.events, EventKind::coin, &Event::kind), 4);
  EXPECT_EQ(std::ranges::count(other.events, EventKind::coin, &Event::kind), 4);
}

TEST(Prediction, OnlyOneOfTwoWhoBothSawThemselvesTakeACoinKeepsIt) {
  SimulatedMatch sim(playing({"#S   o    #o", "############"}));
  TestClient& first = sim.join(1, {.delay = 100ms});
  TestClient& second = sim.join(1, {.delay = 100ms});
  sim.run(3s);
  first.keys =
      second.keys = [](std::size_t, const Observation& now) { return now.tick > 300 ? key::right : Keys{}; };
  sim.run(6s);
  EXPECT_EQ(first.session->report().seats[0].coins + second.session->report().seats[0].coins, 1);
  EXPECT_EQ(second.session->frame()->coins_left, 1);
}

TEST(Prediction, ABounceOffAHeadIsShownOnEveryScreen) {
  SimulatedMatch sim(
      playing({"#######", "#o#   #", "###   #", "#     #", "#     #", "#     #", "#S   S#", "#######"}));
  TestClient& jumper = sim.join(1, bad_link);
  const TestClient& stood_on = sim.join(1, bad_link);
  const TestClient& watcher = sim.join(0, bad_link);
  sim.run(5s);
  jumper.wander(2);
  int bounces = 0;
  sim.on_tick = [&] {
    const Player& player = sim.truth(jumper.id());
    bounces +=
        player.body.velocity.y == rules_1.bounce_speed && player.timers.rise == rules_1.jump_hold_ticks;
  };
  sim.run(60s);
  ASSERT_GT(bounces, 10);
  for (const TestClient* client : {&stood_on, &watcher}) {
    EXPECT_NEAR(std::ranges::count(client->events, EventKind::bounce, &Event::kind), bounces, 1);
  }
}

TEST(Prediction, InACrowdBouncesAreToldByThePoses) {
  SimulatedMatch sim({.playlist = {stage_of(crowded_room(), ModeId::coop)}});
  for (int i = 0; i < 48; ++i) sim.join().wander(i);
  const TestClient& watcher = sim.join(0);
  // Under a ceiling a player may bounce on every other tick and hardly move, which no screen could show.
  std::map<PlayerId, std::pair<Tick, Fixed>> bounced_at;
  int bounces = 0;
  sim.on_tick = [&] {
    const Tick tick = sim.host.world().tick;
    for (const PlayerSlot& slot : sim.host.world().slots) {
      const Body& body = slot.player.body;
      auto& [when, y] = bounced_at[slot.id];
      if (body.velocity.y == rules_1.bounce_speed && slot.player.timers.rise == rules_1.jump_hold_ticks) {
        when = tick;
        y = body.position.y;
      }
      bounces += when > 0 && tick == when + 3 && body.position.y - y >= one_cell / 2;
    }
  };
  sim.run(15s);
  ASSERT_GT(bounces, 100);
  EXPECT_NEAR(std::ranges::count(watcher.events, EventKind::bounce, &Event::kind), bounces, bounces * 0.15);
}

TEST(Prediction, TheLimitOnWallJumpsIsPredicted) {
  Level level = crowded_room();
  level.rules = 2;
  SimulatedMatch sim({.playlist = {stage_of(level, ModeId::coop)}});
  TestClient& client = sim.join(1, {.delay = 75ms});
  ASSERT_TRUE(sim.settle());
  client.keys = [](std::size_t, const Observation& now) -> Keys {
    return key::left | (now.tick % 14 ? key::jump : 0);
  };
  sim.run(30s);
  EXPECT_GT(std::ranges::count(client.events, EventKind::wall_jump, &Event::kind), 10);
  EXPECT_EQ(client.session->report().corrections, 0U);
}

}  // namespace
}  // namespace sidelong
