#include "tests/simulated_match/simulated_match.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "shared/base/error.hpp"
#include "shared/math/tick_time.hpp"

namespace sidelong {
namespace {

RoomsConfig with_seed(RoomsConfig config, std::uint64_t seed) {
  config.random = [random = Random{seed}]() mutable { return random.next(); };
  return config;
}

}  // namespace

Stage stage_of(Level level, ModeId mode, const std::string& source) {
  level.rules = std::max(level.rules, traits_of(mode).min_rules);
  return make_stage(source, std::make_shared<const Level>(std::move(level)), mode);
}

HostConfig playing(const AsciiRows& rows, ModeId mode) {
  return {.playlist = {stage_of(ascii_level(rows), mode)}};
}

Level crowded_room() {
  return ascii_level({
      "##############################",
      "#                          #o#",
      "#                          ###",
      "#                            #",
      "#                            #",
      "#     S       S       S      #",
      "#   #####   ######   #####   #",
      "#                            #",
      "#                            #",
      "#       #####    #####       #",
      "#                            #",
      "#     S       S       S      #",
      "#   #####   ######   #####   #",
      "#                            #",
      "# S  S  S  S  S  S  S  S  S  #",
      "##############################",
  });
}

void TestClient::hold(Keys held) {
  keys = [held](std::size_t, const Observation&) { return held; };
}

void TestClient::wander(std::uint64_t seed) {
  std::array<std::shared_ptr<Bot>, limits::seats> bots;
  for (std::shared_ptr<Bot>& bot : bots) bot = make_wandering_bot(seed = Random{seed}.next());
  keys = [bots](std::size_t seat, const Observation& observation) {
    return bots[seat]->decide(observation, 0);
  };
}

SimulatedMatch::SimulatedMatch(HostConfig config, std::uint64_t seed, RoomsConfig rooms_config)
    : network(seed),
      rooms(*listener, records, std::move(config), with_seed(std::move(rooms_config), seed)),
      random_{seed} {}

Host& SimulatedMatch::host_of(const TestClient& client) {
  const std::optional<RoomInfo>& room = client.session->room();
  Host* const found = room ? rooms.find(room->code) : &host;
  if (!found) throw Error("{} is in a room that has ended", client.address);
  return *found;
}

TestClient& SimulatedMatch::join(std::size_t seats, const LinkFaults& faults, SessionConfig config) {
  TestClient& client = clients.emplace_back();
  client.address = fmt::format("guest{}", ++arrivals_);
  client.next_frame = now + Time(random_.between(0, 16'000));
  network.set_faults(client.address, faults);
  if (!config.connector)
    config.connector = [this, address = client.address] { return network.connect(address); };
  if (config.seats.empty()) config.seats.resize(seats);
  if (config.token == Digest{}) std::ranges::copy(client.address, config.token.begin());
  client.session = std::make_unique<Session>(std::move(config), now);
  return client;
}

void SimulatedMatch::remove(const TestClient& client) {
  clients.remove_if([&](const TestClient& other) { return &other == &client; });
}

void SimulatedMatch::run_tick() {
  const Time due = from_ticks(++ticks_);
  // Runs the clients' frames in time order, as separate machines would.
  for (std::vector<TestClient*> early;; early.clear()) {
    for (TestClient& client : clients) {
      if (client.next_frame <= due) early.push_back(&client);
    }
    if (early.empty()) break;
    std::ranges::sort(early, {},
                      [](const TestClient* client) { return std::tie(client->next_frame, client->address); });
    for (TestClient* client : early) {
      now = std::max(now, client->next_frame);
      client->session->update(client->next_frame, client->keys);
      const Events events = client->session->take_events();
      if (client->events.size() < 10'000)
        client->events.insert(client->events.end(), events.begin(), events.end());
      if (client->on_frame) client->on_frame();
      client->next_frame += client->frame_time;
    }
  }
  now = due;
  if (before_tick) before_tick();
  rooms.tick(now);
  if (on_tick) on_tick();
}

void SimulatedMatch::run(Time duration) {
  for (const Time end = now + duration; now < end;) run_tick();
}

bool SimulatedMatch::run_until(const std::function<bool()>& holds, Time timeout) {
  for (const Time end = now + timeout; now < end && !holds();) run_tick();
  return holds();
}

bool SimulatedMatch::settle() {
  const auto is_settled = [](const TestClient& client) {
    if (client.session->state() == SessionState::ended) return true;
    const std::optional<Frame> frame = client.session->frame();
    return frame && client.session->state() == SessionState::in_match &&
           std::ranges::all_of(frame->match->members, [&](const auto& entry) {
             return !entry.second.is_playing() || frame->find(entry.first);
           });
  };
  return run_until([&] {
    return std::ranges::all_of(clients, is_settled) &&
           std::ranges::all_of(clients, [&](const TestClient& client) {
             return client.session->state() == SessionState::ended ||
                    client.session->match_state().members.size() ==
                        host_of(client).match_state().members.size();
           });
  });
}

SimulatedMatch::~SimulatedMatch() { EXPECT_EQ(rooms.status().totals.faults, expected_faults); }

std::string SimulatedMatch::command(const std::string& line) {
  std::optional<std::string> answer;
  host.command(line, [&](const std::string& text) { answer = text; });
  while (!answer) run_tick();
  return *answer;
}

}  // namespace sidelong
