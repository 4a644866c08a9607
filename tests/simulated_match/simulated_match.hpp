#pragma once

#include <list>
#include <memory>
#include <string>

#include "client/session/session.hpp"
#include "server/rooms/rooms.hpp"
#include "shared/net/memory_network.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {

using namespace std::chrono_literals;

inline constexpr LinkFaults bad_link{.delay = 75ms, .jitter = 30ms, .loss = 0.05};
inline constexpr LinkFaults dreadful_link{.delay = 150ms, .jitter = 60ms, .loss = 0.2};

Stage stage_of(Level level, ModeId mode, const std::string& source = "test");
HostConfig playing(const AsciiRows& rows, ModeId mode = ModeId::coop);

// A closed room of three floors where everybody sees everybody. Its coin is walled in, so a round never ends.
Level crowded_room();

struct TestClient {
  std::string address;
  std::unique_ptr<Session> session;
  KeySource keys = [](std::size_t, const Observation&) { return Keys{}; };
  Time frame_time = 16'667us;
  Time next_frame{};
  std::function<void()> on_frame;
  Events events;

  void hold(Keys held);
  void wander(std::uint64_t seed);
  PlayerId id(std::size_t seat = 0) const { return session->member_in(seat)->id; }
  FramePlayer sees(PlayerId player) const { return *session->frame()->find(player); }
};

// The real host and any number of real sessions over a seeded link, faster than real time.
class SimulatedMatch {
 public:
  explicit SimulatedMatch(HostConfig config, std::uint64_t seed = 1, RoomsConfig rooms_config = {});
  // Fails the test unless the host has contained exactly `expected_faults`.
  ~SimulatedMatch();

  // Adds a client with `seats` ready seats, unless the configuration lists its own.
  TestClient& join(std::size_t seats = 1, const LinkFaults& faults = {}, SessionConfig config = {});
  // Removes the client without a goodbye, as a crash does.
  void remove(const TestClient& client);

  void run(Time duration);
  // Runs until the condition holds. Returns whether it did within `timeout`.
  bool run_until(const std::function<bool()>& holds, Time timeout = 30s);
  // Runs until every client that has not ended draws all its ready seats.
  bool settle();

  // Returns the host of the room that the client is in.
  Host& host_of(const TestClient& client);
  // Runs a console line, and ticks until it is answered.
  std::string command(const std::string& line);

  const Player& truth(PlayerId id) const { return host.world().find(id)->player; }

  MemoryNetwork network;
  std::unique_ptr<Transport> listener = network.listen();
  Records records;
  Rooms rooms;
  Host& host = rooms.main();
  std::list<TestClient> clients;
  std::size_t expected_faults = 0;
  Time now{};
  std::function<void()> before_tick;
  std::function<void()> on_tick;

 private:
  void run_tick();

  Random random_;
  std::int64_t ticks_ = 0;
  int arrivals_ = 0;
};

}  // namespace sidelong
