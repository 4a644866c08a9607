#include "tests/scenarios/raw_client.hpp"
#include "tests/support/extreme_levels.hpp"

namespace sidelong {
namespace {

// Nothing that a client or a level does may stop the server. SimulatedMatch fails a test in which the host
// has had to contain an exception that the test did not expect.

HostConfig endless_round() { return {.playlist = {stage_of(crowded_room(), ModeId::coop)}}; }

Player& to_corrupt(const SimulatedMatch& sim, PlayerId id) { return const_cast<Player&>(sim.truth(id)); }

TEST(Faults, InputsThatReachFarBackAfterALongSilenceDoNoHarm) {
  SimulatedMatch sim(endless_round());
  RawClient raw(sim);
  raw.run(21s);
  const auto tick = static_cast<std::uint16_t>(raw.server_tick() % Inputs::tick_modulus);
  raw.send(Inputs{tick, {}, std::vector(20, Inputs::Run{{}, 64})});
  raw.run(1s);
  EXPECT_TRUE(raw.is_open);
}

TEST(Faults, ASpringAsTallAsALevelEndsAtTheCeiling) {
  SimulatedMatch sim({.playlist = {stage_of(tall_spring_level(), ModeId::coop)}});
  const TestClient& client = sim.join();
  sim.run(20s);
  EXPECT_EQ(sim.truth(client.id()).body.position.y, limits::max_body_position);
  EXPECT_EQ(client.session->report().corrections, 0U);
}

TEST(Faults, ASeatThatCannotBeEncodedCostsOnlyItsConnection) {
  HostConfig config = endless_round();
  std::string log;
  config.log = [&](const std::string& line) { log += line; };
  SimulatedMatch sim(config);
  const TestClient& broken = sim.join();
  const TestClient& other = sim.join();
  ASSERT_TRUE(sim.settle());
  const std::uint32_t round = sim.host.match_state().round.number;
  to_corrupt(sim, broken.id()).score.deaths = -1;
  sim.expected_faults = 1;
  sim.run(1s);
  EXPECT_EQ(broken.session->state(), SessionState::ended);
  EXPECT_EQ(other.session->frame()->match->round.number, round);
  EXPECT_THAT(log, testing::HasSubstr("dropped guest1: a score is out of range"));
}

TEST(Faults, AnExceptionInARoundCostsOnlyThatRound) {
  HostConfig config = endless_round();
  config.playlist.push_back(stage_of(ascii_level({"S G", "###"}), ModeId::race));
  config.on_recording = [](std::uint32_t round, const Recording&) {
    if (round == 1) throw std::runtime_error("on purpose");
  };
  SimulatedMatch sim(config);
  const TestClient& client = sim.join();
  sim.expected_faults = 1;
  sim.run(12s);
  EXPECT_THAT(client.session->chat(), line_with("stopped by a fault: on purpose"));
  EXPECT_EQ(client.session->frame()->mode().id, ModeId::race);
}

TEST(Faults, TheClockStartsAgainBeforeMessagesCannotHoldIt) {
  HostConfig config = endless_round();
  config.max_ticks = 10 * ticks_per_second;
  SimulatedMatch sim(config);
  TestClient& client = sim.join(1, bad_link);
  ASSERT_TRUE(sim.settle());
  const PlayerId id = client.id();
  ASSERT_TRUE(sim.run_until([&] { return sim.host.match_state().round.number == 2; }));
  client.hold(key::right);
  sim.run(9s);
  EXPECT_LT(sim.host.match_state().round.start, config.max_ticks / 2);
  EXPECT_EQ(client.id(), id);
  EXPECT_GT(sim.truth(id).body.velocity.x + sim.truth(id).body.position.x, 10_cells);
}

TEST(Faults, ARestartedClientGetsItsSeatsBackAtOnceFromAFullAddress) {
  HostConfig config = endless_round();
  config.max_per_address = [](const std::string&) { return 2; };
  SimulatedMatch sim(config);
  const auto join = [&](std::uint8_t token) -> TestClient& {
    TestClient& client =
        sim.join(1, {}, {.connector = [&] { return sim.network.connect("home"); }, .token = {token}});
    sim.run(200ms);
    return client;
  };
  join(1);
  TestClient& frozen = join(2);
  const PlayerId id = frozen.id();
  frozen.next_frame = Time::max();
  EXPECT_EQ(join(3).session->failure()->kind, Failure::Kind::full);
  EXPECT_EQ(join(2).id(), id);
}

}  // namespace
}  // namespace sidelong
