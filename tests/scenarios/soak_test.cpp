#include <cstdlib>

#include <gmock/gmock.h>

#include "shared/protocol/pose.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

Stage busy_stage(ModeId mode, int variant) {
  Level level = ascii_level({
      "#  o   o      ----     o    #",
      "#     ===            ===    #",
      "#  S       o   E   C     o G#",
      "#####  J ######==#####^######",
      "#o          o              S#",
      "#############################",
  });
  add_layer(level, {0.5, 1}, {2.0 + variant, 4}, {"o  ", "#=#"});
  level.title = std::to_string(variant);
  return stage_of(std::move(level), mode, std::to_string(variant));
}

// Applies random actions and faults to a match at any tick, and now and then lets it come to rest.
class Soak {
 public:
  Soak(std::uint64_t seed, std::size_t rooms)
      : sim({.playlist = {busy_stage(ModeId::coop, 0), busy_stage(ModeId::race, 1),
                          busy_stage(ModeId::rush, 2)},
             .seed = seed},
            seed, {.max_rooms = rooms}),
        random_{seed},
        has_rooms_(rooms > 0) {}

  void storm(Time duration) {
    for (TestClient& client : sim.clients) act_at_random(client);
    for (const Time end = sim.now + duration; sim.now < end;) {
      sim.run(Time(random_.between(1, 6'000'000)));
      sim.clients.remove_if(
          [](const TestClient& client) { return client.session->state() == SessionState::ended; });
      disturb();
    }
  }

  void calm() {
    for (TestClient& client : sim.clients) {
      sim.network.set_faults(client.address, {.delay = 30ms});
      client.hold(0);
    }
    sim.run(12s);
  }

  SimulatedMatch sim;

 private:
  void act_at_random(TestClient& client) {
    sim.network.set_faults(client.address,
                           {Time(random_.between(0, 150'000)), Time(random_.between(0, 80'000)),
                            random_.fraction() * 0.2, random_.fraction() * 0.1});
    client.keys = [random = Random{random_.next()}, held = std::array<Keys, 4>{}](
                      std::size_t seat, const Observation&) mutable {
      if (random.between(0, 19) == 0)
        held[seat] = random.next() & (random.between(0, 30) ? ~key::respawn : key::all);
      return held[seat];
    };
  }

  // With rooms, a newcomer makes one, joins another client's, or joins the main one.
  void add_client() {
    SessionConfig config;
    const int where = has_rooms_ ? random_.between(0, 3) : 0;
    if (where > 0) config.room.emplace();
    if (where > 1 && !sim.clients.empty() && sim.clients.back().session->room())
      config.room->code = sim.clients.back().session->room()->code;
    act_at_random(sim.join(random_.between(0, 3), {}, config));
  }

  // Anybody tries, and only owners are obeyed.
  void give_orders(Session& session) {
    session.say(session.room() ? session.room()->code : "main");
    session.order(
        ChooseLevels{{std::to_string(random_.between(0, 3))}, std::nullopt, random_.between(0, 1) * 5});
  }

  void disturb() {
    if (sim.clients.size() < 2) return add_client();
    TestClient& client = *std::next(sim.clients.begin(), random_.between(0, std::ssize(sim.clients) - 1));
    if (has_rooms_ && random_.between(0, 5) == 0 && client.session->state() == SessionState::in_match)
      return give_orders(*client.session);
    switch (random_.between(0, 11)) {
      case 0:
        return client.session->leave();
      case 1:
        return sim.remove(client);
      case 2:
        return sim.network.set_faults(client.address, {.cut = true});
      case 3:
        return sim.host.play(busy_stage(all_modes[random_.between(0, 2)], random_.between(0, 9)));
      case 4:
        return client.session->set_seat(random_.between(0, 3),
                                        SeatChoice{.ready = random_.between(0, 3) > 0});
      case 5:
        return client.session->set_seat(random_.between(0, 3), std::nullopt);
      case 6:
        return client.session->vote(0, random_.between(0, 3));
      case 7:
      case 8:
        return act_at_random(client);
      default:
        if (sim.clients.size() < (has_rooms_ ? 10 : 6)) add_client();
    }
  }

  Random random_;
  bool has_rooms_;
};

// Springs, enemies and the clock keep some rounds busy, so look for a second in which nothing changes.
bool run_until_still(SimulatedMatch& sim, const Host& host) {
  MatchState match;
  std::vector<Pose> poses;
  Time since{};
  return sim.run_until(
      [&] {
        std::vector<Pose> now;
        for (const PlayerSlot& slot : host.world().slots) now.push_back(pose_of(slot.id, slot.player, 0));
        const bool is_same = std::exchange(poses, now) == now &&
                             std::exchange(match, host.match_state()) == host.match_state();
        if (!is_same) since = sim.now;
        return sim.now - since > 1s;
      },
      20s);
}

void expect_servers_state(const Host& host, const TestClient& client) {
  const World& world = host.world();
  ASSERT_EQ(client.session->state(), SessionState::in_match);
  MatchState match = client.session->match_state();
  match.server_name.clear();
  EXPECT_EQ(match, host.match_state());
  EXPECT_EQ(*client.session->level(), *host.stage().level);
  const std::optional<Frame> frame = client.session->frame();
  ASSERT_TRUE(frame);
  ASSERT_EQ(frame->players.size(), world.slots.size());
  // Own seats are drawn some ticks ahead, by when an enemy may have reached them.
  World ahead = world;
  for (Events events; ahead.tick <= frame->tick;) step(ahead, *frame->level, events);
  for (const FramePlayer& shown : frame->players) {
    const World& then = shown.local ? ahead : world;
    ASSERT_TRUE(then.find(shown.id));
    const PlayerSlot& slot = *then.find(shown.id);
    const double precision = shown.local ? 1e-3 : 0.5 / Pose::steps_per_cell;
    EXPECT_NEAR(shown.position.x, slot.player.body.position.x.to_double(), precision);
    EXPECT_NEAR(shown.position.y, slot.player.body.position.y.to_double(), precision);
    EXPECT_EQ(shown.score, slot.player.score);
    EXPECT_EQ(*shown.level_state, then.level_state_of(slot));
  }
}

class HourOfFaults : public testing::TestWithParam<int> {};

// SIDELONG_SEED shifts the seeds, to search further or to replay a failure.
std::uint64_t shifted(int seed) {
  const char* shift = std::getenv("SIDELONG_SEED");
  return seed + (shift ? std::stoull(shift) : 0);
}

TEST_P(HourOfFaults, LeavesEveryClientWithTheServersState) {
  const std::uint64_t seed = shifted(GetParam());
  SCOPED_TRACE("seed " + std::to_string(seed));
  Soak soak(seed, 0);
  int compared = 0;
  while (soak.sim.now < 1h && !HasFailure()) {
    soak.storm(90s);
    soak.calm();
    if (!run_until_still(soak.sim, soak.sim.host)) continue;
    SCOPED_TRACE("at second " + std::to_string(to_seconds(soak.sim.now)));
    for (const TestClient& client : soak.sim.clients) {
      if (client.session->state() == SessionState::ended) continue;
      expect_servers_state(soak.sim.host, client);
      ++compared;
    }
  }
  EXPECT_GT(compared, 30);
}

TEST(HourOfFaultsInRooms, LeavesEveryClientWithItsOwnRoomsStateAndChat) {
  const std::uint64_t seed = shifted(1);
  SCOPED_TRACE("seed " + std::to_string(seed));
  Soak soak(seed, 4);
  int compared = 0;
  int lines = 0;
  while (soak.sim.now < 1h && !HasFailure()) {
    soak.storm(180s);
    soak.calm();
    for (const TestClient& client : soak.sim.clients) {
      if (client.session->state() == SessionState::ended) continue;
      const std::optional<RoomInfo>& room = client.session->room();
      for (const ChatLine& line : client.session->chat()) {
        if (line.name.empty()) continue;
        EXPECT_EQ(line.text, room ? room->code : "main");
        ++lines;
      }
      const Host& host = soak.sim.host_of(client);
      if (!run_until_still(soak.sim, host)) continue;
      expect_servers_state(host, client);
      compared += room ? 1 : 0;
    }
  }
  EXPECT_GT(compared, 15);
  EXPECT_GT(lines, 10);
  soak.sim.clients.clear();
  soak.sim.run(2 * limits::seat_hold);
  EXPECT_EQ(soak.sim.rooms.status().rooms, 0U);
  EXPECT_GE(soak.sim.rooms.status().peak_rooms, 3U);
}

INSTANTIATE_TEST_SUITE_P(Seeds, HourOfFaults, testing::Values(1, 2, 3));

}  // namespace
}  // namespace sidelong
