#include "tests/scenarios/raw_client.hpp"
#include "tests/support/extreme_levels.hpp"

namespace sidelong {
namespace {

// Nothing that a client or a level does may stop the server. SimulatedMatch fails a test in which the host
// has had to contain an exception that the test did not expect.

HostConfig endless_round() { return {.playlist = {stage_of(crowded_room(), ModeId::coop)}}; }

Player& to_corrupt(const SimulatedMatch& table, PlayerId id) { return const_cast<Player&>(table.truth(id)); }

TEST(Faults, InputsThatReachFarBackAfterALongSilenceDoNoHarm) {
  SimulatedMatch table(endless_round());
  RawClient client(table);
  client.run(21s);
  const auto tick = static_cast<std::uint16_t>(client.server_tick() % Inputs::tick_modulus);
  client.send(Inputs{tick, {}, std::vector(20, Inputs::Run{{}, 64})});
  client.run(1s);
  EXPECT_TRUE(client.is_open);
}

TEST(Faults, ASpringAsTallAsALevelEndsAtTheCeiling) {
  SimulatedMatch table({.playlist = {stage_of(tall_spring_level(), ModeId::coop)}});
  const TestClient& guest = table.join();
  table.run(20s);
  EXPECT_EQ(table.truth(guest.id()).body.position.y, limits::max_body_position);
  EXPECT_EQ(guest.session->report().corrections, 0U);
}

TEST(Faults, ASeatThatCannotBeEncodedCostsOnlyItsConnection) {
  HostConfig config = endless_round();
  std::string log;
  config.log = [&](const std::string& line) { log += line; };
  SimulatedMatch table(config);
  const TestClient& broken = table.join();
  const TestClient& other = table.join();
  ASSERT_TRUE(table.settle());
  const std::uint32_t round = table.host.match_state().round.number;
  to_corrupt(table, broken.id()).score.deaths = -1;
  table.expected_faults = 1;
  table.run(1s);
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
  SimulatedMatch table(config);
  const TestClient& guest = table.join();
  table.expected_faults = 1;
  table.run(12s);
  EXPECT_THAT(guest.session->chat(), line_with("stopped by a fault: on purpose"));
  EXPECT_EQ(guest.session->frame()->mode().id, ModeId::race);
}

TEST(Faults, TheClockStartsAgainBeforeMessagesCannotHoldIt) {
  HostConfig config = endless_round();
  config.max_ticks = 10 * ticks_per_second;
  SimulatedMatch table(config);
  TestClient& guest = table.join(1, bad_link);
  ASSERT_TRUE(table.settle());
  const PlayerId id = guest.id();
  ASSERT_TRUE(table.run_until([&] { return table.host.match_state().round.number == 2; }));
  guest.hold(key::right);
  table.run(9s);
  EXPECT_LT(table.host.match_state().round.start, config.max_ticks / 2);
  EXPECT_EQ(guest.id(), id);
  EXPECT_GT(table.truth(id).body.velocity.x + table.truth(id).body.position.x, 10_cells);
}

TEST(Faults, ARestartedClientGetsItsSeatsBackAtOnceFromAFullAddress) {
  HostConfig config = endless_round();
  config.max_per_address = [](const std::string&) { return 2; };
  SimulatedMatch table(config);
  const auto join = [&](std::uint8_t token) -> TestClient& {
    TestClient& guest =
        table.join(1, {}, {.connector = [&] { return table.network.connect("home"); }, .token = {token}});
    table.run(200ms);
    return guest;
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
