#include "client/frame/riders.hpp"
#include "client/replay/playback.hpp"
#include "tests/scenarios/raw_client.hpp"
#include "tests/sim/random_play.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

// The first to join starts upstairs between a plate and the lantern. The second starts on the lantern's
// ledge, which is a tray that nobody can fall out of.
Level tray_level() {
  Level level = ascii_level({
      "                                                 ",
      "                                                 ",
      "                                                 ",
      "                                                 ",
      "_          S L                                 #G",
      "#################################################",
      "",
      "",
      "",
      "",
      "",
      "",
      "",
      "                    S",
      "",
      "",
      "",
      "",
      "",
      "",
  });
  add_lantern_layer(level, {0.5, 0.5}, {17, 5}, {"#######", "#     #", "#     #", "#     #", "#######"});
  add_mover(level, ThingKind::door, {47, 17}, {1, 1}, {{0, 2}}, 2);
  return level;
}

HostConfig journey_on(Level level) { return {.playlist = {stage_of(std::move(level), ModeId::journey)}}; }

TestClient& join_next(SimulatedMatch& sim, const LinkFaults& faults, std::size_t seats = 1) {
  TestClient& client = sim.join(seats, faults);
  EXPECT_TRUE(sim.settle());
  return client;
}

// Changes its keys about five times a second.
KeySource jerking(std::uint64_t seed, Keys among) {
  return [random = Random{seed}, held = Keys{}, among](std::size_t, const Observation&) mutable {
    if (random.between(0, 11) == 0) held = random.next() & among;
    return held;
  };
}

struct Ferry {
  explicit Ferry(const LinkFaults& faults, std::uint64_t seed = 1,
                 HostConfig config = journey_on(tray_level()))
      : sim(std::move(config), seed), bearer(join_next(sim, faults)), rider(join_next(sim, faults)) {
    bearer.hold(key::right);
    sim.run(1s);
    bearer.hold(0);
    sim.run(2s);
    EXPECT_EQ(sim.host.world().lanterns[0].bearer, bearer.id());
  }

  SimulatedMatch sim;
  TestClient& bearer;
  TestClient& rider;
};

Vec2 door_in(const Frame& frame) {
  return smooth_mover_offset(*frame.level, frame.match->shared_level_state, frame.level->movers[0].thing,
                             frame.tick);
}

TEST(OnlineLanterns, ARiderIsCorrectedInUnderOneSnapshotOfTwoHundredWhileTheBearerJerks) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Ferry ferry(bad_link, seed);
    ferry.bearer.keys = jerking(seed, key::left | key::right | key::jump | key::dash | key::pin);
    if (seed % 2 == 0) ferry.rider.keys = jerking(seed + 9, key::left | key::right | key::jump);
    double travelled = 0;
    ferry.sim.on_tick = [&] {
      const LanternCopy& copy = ferry.sim.host.world().find(ferry.rider.id())->lanterns[0];
      travelled += length(to_vec2(copy.position - copy.previous));
    };
    ferry.sim.run(60s);
    const SessionReport report = ferry.rider.session->report();
    std::cout << report.corrections << " of " << report.snapshots
              << " snapshots corrected the rider, at a lantern lag of "
              << int{ferry.sim.host.world().find(ferry.rider.id())->input.lantern_lag_ticks} << " ticks\n";
    EXPECT_GT(travelled, 300);
    EXPECT_EQ(report.seats[0].deaths, 0);
    EXPECT_LT(report.corrections * 200, report.snapshots) << "seed " << seed;
  }
}

TEST(OnlineLanterns, NobodyIsCorrectedByATimetableOrADoor) {
  for (const ThingKind kind : {ThingKind::moving_platform, ThingKind::door}) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      Level level = ascii_level({"S_ #      S        G", "####                ", "", "", ""});
      add_mover(level, kind, {5, 3}, {8, 1}, {{4, -3}}, 6);
      SimulatedMatch sim(journey_on(level), seed);
      TestClient& stepper = join_next(sim, bad_link);
      const TestClient& rider = join_next(sim, bad_link);
      stepper.keys = jerking(seed, key::left | key::right);
      double travelled = 0;
      sim.on_tick = [&] { travelled += std::abs(sim.truth(rider.id()).ride.carries[0].x) / 1024.0; };
      sim.run(60s);
      EXPECT_GT(travelled, 50);
      EXPECT_EQ(rider.session->report().corrections, 0U) << "seed " << seed;
    }
  }
}

TEST(OnlineLanterns, ARemoteRiderIsDrawnStandingOnTheLedge) {
  Ferry ferry(bad_link);
  const TestClient& spectator = join_next(ferry.sim, bad_link, 0);
  ferry.bearer.keys = jerking(3, key::left | key::right | key::jump);
  ferry.sim.run(2s);
  std::vector<double> misses;
  ferry.sim.on_tick = [&] {
    for (const TestClient* viewer : {&std::as_const(ferry.bearer), &spectator}) {
      const Frame frame = *viewer->session->frame();
      const Vec2 ledge =
          smooth_lantern_offset(*frame.level, *frame.level->layers[1].link, frame.lanterns[0].position);
      misses.push_back(length(frame.find(ferry.rider.id())->position - ledge - Vec2{20.5, 6.5}));
    }
  };
  ferry.sim.run(30s);
  std::ranges::sort(misses);
  EXPECT_LT(misses[misses.size() * 99 / 100], 0.1);
}

TEST(OnlineLanterns, LateJoinersSpectatorsReconnectionAndReplaysShowTheSameLanternsAndDoors) {
  HostConfig config = journey_on(tray_level());
  Recording recording;
  config.on_recording = [&](std::uint32_t, const Recording& made) { recording = made; };
  Ferry ferry(bad_link, 1, config);
  SimulatedMatch& sim = ferry.sim;
  sim.network.set_faults(ferry.rider.address, {.cut = true});
  ferry.bearer.hold(key::left);
  sim.run(12s);
  ASSERT_EQ(ferry.rider.session->state(), SessionState::reconnecting);
  sim.network.set_faults(ferry.rider.address, bad_link);
  sim.join(1, bad_link);
  sim.join(0, bad_link);
  sim.run(8s);
  const auto expect_the_truth = [&](const Frame& frame) {
    EXPECT_LT(length(frame.lanterns.at(0).position - Vec2{0.5, 15.5}), 0.01);
    EXPECT_EQ(frame.lanterns[0].bearer, ferry.bearer.id());
    EXPECT_EQ(door_in(frame), Vec2(0, 2));
  };
  for (const TestClient& client : sim.clients) expect_the_truth(client.session->frame().value());

  sim.host.shut_down();
  const ScratchFolder folder;
  Playback playback(folder.write("round.replay", text_of(recording.file)));
  playback.seek(playback.last_tick());
  expect_the_truth(playback.frame());
  playback.seek(playback.first_tick());
  EXPECT_EQ(playback.frame().lanterns.at(0).position, Vec2(13.5, 15.5));
  EXPECT_EQ(door_in(playback.frame()), Vec2{});
}

TEST(OnlineLanterns, OfTwoWhoTakeOneTogetherOneBearsItAndTheOthersScreenRecoversGently) {
  SimulatedMatch sim(journey_on(ascii_level({"#S          L          S#G", "##########################"})));
  const std::array<TestClient*, 2> clients{&join_next(sim, bad_link), &join_next(sim, bad_link)};
  std::array<bool, 2> saw_itself_bear{};
  std::array<Vec2, 2> last{Vec2{12.5, 1.5}, Vec2{12.5, 1.5}};
  double longest_step = 0;
  for (const std::size_t i : {0, 1}) {
    clients[i]->keys = [i](std::size_t, const Observation& now) {
      return now.tick < 300 ? Keys{} : std::array{key::right, key::left}[i];
    };
    clients[i]->on_frame = [&, i] {
      const FrameLantern lantern = clients[i]->session->frame()->lanterns[0];
      saw_itself_bear[i] = saw_itself_bear[i] || lantern.bearer == clients[i]->id();
      longest_step =
          std::max(longest_step, length(lantern.position - std::exchange(last[i], lantern.position)));
    };
  }
  sim.run(10s);
  EXPECT_THAT(saw_itself_bear, testing::Each(true));
  EXPECT_LT(longest_step, 1);
  for (const TestClient* client : clients)
    EXPECT_EQ(client->session->frame()->lanterns[0].bearer, sim.host.world().lanterns[0].bearer);
  EXPECT_EQ(last[0].x, sim.truth(sim.host.world().lanterns[0].bearer).body.position.x.to_double());
}

TEST(OnlineLanterns, AMovingLanternAddsAtMostFourHundredBytesASecond) {
  const auto bytes_per_second = [](bool takes_lantern, const LinkFaults& faults) {
    Level level = tray_level();
    level.layers.pop_back();
    if (!takes_lantern)
      level.things[level.lanterns[0]].box = Box::around({48.5_cells, 15.5_cells}, body_size);
    level.layers[0].map.set({20, 5}, Tile::solid);
    prepare_level(level);
    SimulatedMatch sim(journey_on(level));
    TestClient& bearer = join_next(sim, {});
    const TestClient& other = join_next(sim, faults);
    bearer.hold(key::right);
    sim.run(1s);
    bearer.keys = jerking(5, key::left | key::right | key::jump | key::dash);
    const std::uint64_t before = sim.network.sent_to(other.address).bytes;
    sim.run(30s);
    return static_cast<double>(sim.network.sent_to(other.address).bytes - before) / 30;
  };
  for (const LinkFaults& faults : {LinkFaults{}, bad_link}) {
    const double added = bytes_per_second(true, faults) - bytes_per_second(false, faults);
    std::cout << "a moving lantern adds " << added << " B/s\n";
    EXPECT_THAT(added, testing::AllOf(testing::Gt(10), testing::Le(400)));
  }
}

TEST(OnlineLanterns, OnOneScreenNothingThatMovesCorrectsAnybody) {
  Random random{12};
  for (int i = 0; i < 10; ++i) {
    SimulatedMatch sim(journey_on(random_level_with_movers(random, "####-J_/")));
    TestClient& couch = sim.join(2, {.delay = 30ms});
    couch.keys = jerking(i, key::all & ~key::respawn);
    sim.run(15s);
    EXPECT_EQ(couch.session->report().corrections, 0U) << "level " << i;
  }
}

TEST(OnlineLanterns, AFriendSeesACall) {
  Ferry ferry(bad_link);
  ferry.rider.hold(key::call);
  ferry.sim.run(2s);
  for (const TestClient& client : ferry.sim.clients)
    EXPECT_EQ(std::ranges::count(client.events, EventKind::call, &Event::kind), 1);
}

TEST(OnlineLanterns, ALonePlayerSeesBothBodiesAndAJoinerTakesTheSecond) {
  SimulatedMatch sim(journey_on(tray_level()));
  TestClient& first = join_next(sim, bad_link);
  first.hold(key::call);
  sim.run(2s);
  EXPECT_NEAR(first.sees(first.id()).position.x, 20.5, 0.01);
  EXPECT_TRUE(first.sees(spare_id).is_spare);
  const TestClient& second = join_next(sim, bad_link);
  sim.run(2s);
  EXPECT_EQ(first.session->frame()->players.size(), 2U);
  EXPECT_NEAR(second.sees(second.id()).position.x, 11.5, 0.01);
}

TEST(OnlineLanterns, AClientOfTheFirstReleaseIsToldToUpdate) {
  SimulatedMatch sim(playing({"#S #o", "#####"}));
  const TestClient& current = sim.join();
  RawClient old(sim);
  sim.host.play(stage_of(tray_level(), ModeId::journey));
  old.run(3s);
  EXPECT_FALSE(old.is_open);
  EXPECT_THAT(current.session->chat(), line_with("needs a newer Sidelong"));
}

}  // namespace
}  // namespace sidelong
