#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

// Header bytes in a datagram: IP and UDP 28, ENet 10, encryption 18.
constexpr double header_bytes = 56;
// ENet's pings and their acknowledgements, which an in-memory link does not have.
constexpr double upkeep_bytes_per_second = 60;

struct Rates {
  double down = 0;
  double up = 0;
};

Rates bytes_per_second(SimulatedMatch& sim, std::size_t players) {
  for (std::size_t i = 0; i < players; ++i) sim.join().wander(i);
  sim.run(5s);
  const auto total = [&] {
    Rates sum;
    for (const TestClient& client : sim.clients) {
      const auto on_wire = [](LinkTraffic traffic) {
        return traffic.bytes + traffic.datagrams * header_bytes;
      };
      sum.down += on_wire(sim.network.sent_to(client.address));
      sum.up += on_wire(sim.network.sent_by(client.address));
    }
    return sum;
  };
  const Rates before = total();
  sim.run(10s);
  const Rates after = total();
  const Rates rates{(after.down - before.down) / 10 / players + upkeep_bytes_per_second,
                    (after.up - before.up) / 10 / players + upkeep_bytes_per_second};
  std::cout << players << " players: " << rates.down << " B/s down, " << rates.up << " B/s up\n";
  return rates;
}

HostConfig crowd() { return {.playlist = {stage_of(crowded_room(), ModeId::coop)}, .max_players = 256}; }

TEST(Bandwidth, SixteenPlayers) {
  SimulatedMatch sim(crowd());
  const Rates rates = bytes_per_second(sim, 16);
  EXPECT_LE(rates.down, 2450);
  EXPECT_LE(rates.up, 2020);
}

TEST(Bandwidth, SixtyFourPlayers) {
  SimulatedMatch sim(crowd());
  const Rates rates = bytes_per_second(sim, 64);
  EXPECT_LE(rates.down, 3770);
  EXPECT_LE(rates.up, 2020);
  EXPECT_EQ(sim.clients.front().session->report().players_seen, 64U);
}

TEST(Bandwidth, AReplayOfSixteenPlayers) {
  HostConfig config = crowd();
  std::size_t bytes = 0;
  config.on_recording = [&](std::uint32_t, const Recording& recording) { bytes = recording.file.size(); };
  SimulatedMatch sim(config);
  for (std::size_t i = 0; i < 16; ++i) sim.join().wander(i);
  sim.run(60s);
  sim.host.shut_down();
  std::cout << bytes / 16 << " bytes a player-minute\n";
  EXPECT_THAT(bytes / 16, testing::AllOf(testing::Gt(1000U), testing::Le(2280U)));
}

}  // namespace
}  // namespace sidelong
