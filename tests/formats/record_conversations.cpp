#include "tests/formats/record_conversations.hpp"

#include "client/session/room_search.hpp"
#include "shared/import/inputs_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

// A client's transport that records every message in both directions.
class RecordingTransport final : public Transport {
 public:
  RecordingTransport(std::unique_ptr<Transport> inner, Conversation& recorded)
      : inner_(std::move(inner)), heard_(recorded) {}

  void poll(Time now, const Handler& handler) override {
    now_ = now;
    inner_->poll(now, [&](const NetEvent& event) {
      if (event.kind == NetEvent::Kind::message) note(Role::server, event.channel, event.bytes);
      handler(event);
    });
  }
  void send(PeerId peer, Channel channel, ByteSpan bytes) override {
    note(Role::client, channel, bytes);
    inner_->send(peer, channel, bytes);
  }
  void flush() override { inner_->flush(); }
  void close(PeerId peer, CloseCause cause) override { inner_->close(peer, cause); }
  PeerInfo info(PeerId peer) const override { return inner_->info(peer); }

 private:
  void note(Role by, Channel channel, ByteSpan bytes) {
    heard_.push_back({now_, by, channel, {bytes.begin(), bytes.end()}});
  }

  std::unique_ptr<Transport> inner_;
  Conversation& heard_;
  Time now_{};
};

TestClient& join_tapped(SimulatedMatch& match, Conversation& recorded, SessionConfig config) {
  config.connector = [&] { return std::make_unique<RecordingTransport>(match.network.connect(), recorded); };
  config.password = "sesame";
  return match.join(1, {}, config);
}

void run_to(SimulatedMatch& match, const std::function<bool()>& holds) {
  if (!match.run_until(holds)) throw Error("the recorded round did not go as planned");
}

// Every key is used, and both seats reach the goal.
Keys race_keys(std::size_t seat, const Observation& now) {
  const auto during = [&](Tick from, Tick to, Keys keys) {
    return now.tick >= from && now.tick < to ? keys : 0;
  };
  if (now.mode != ModeId::race) return 0;
  if (seat == 0) return key::right | during(10, 50, key::pin) | during(60, 64, key::dash);
  return during(0, 8, key::left | key::down) | during(8, 10, key::respawn) | during(45, never, key::right) |
         during(85, 100, key::jump);
}

}  // namespace

Conversation record_match(const std::filesystem::path& samples) {
  Conversation recorded;
  SimulatedMatch match(match_config(samples));
  SessionConfig config;
  config.seats = {{"Zoë", 3}, {"Женя", 5}};
  TestClient& client = join_tapped(match, recorded, config);
  client.keys = race_keys;
  Session& session = *client.session;
  run_to(match, [&] { return session.match_state().results.has_value(); });
  session.say("Good race!");
  session.set_seat(1, SeatChoice{"Jenya", 6});
  for (const std::size_t seat : {0, 1}) session.vote(seat, 1);
  run_to(match, [&] { return !session.match_state().spilled.empty(); });
  session.leave();
  return recorded;
}

Conversation record_crowd(const std::filesystem::path& samples) {
  Conversation recorded;
  HostConfig crowded = match_config(samples);
  crowded.bots = small_match;
  SimulatedMatch match(crowded);
  const TestClient& dropper = match.join(1, {}, {.password = "sesame"});
  run_to(match, [&] { return match.host.world().tick == 10; });
  match.network.set_faults(dropper.address, {.cut = true});
  run_to(match, [&] { return match.host.match_state().members.at(dropper.id()).away; });
  match.host.play(crowded.playlist.front());
  const TestClient& other = match.join(1, {}, {.password = "sesame"});
  run_to(match, [&] { return other.session->frame() && match.host.world().tick == 10; });

  const TestClient& client = join_tapped(match, recorded, {.is_automatic = true});
  match.run(300ms);
  other.session->leave();
  match.run(200ms);
  match.host.command(fmt::format("kick #{} that will do", client.id()));
  run_to(match, [&] { return client.session->failure().has_value(); });
  return recorded;
}

Conversation record_room(const std::filesystem::path& samples, Conversation& list) {
  Conversation recorded;
  SimulatedMatch match(match_config(samples), 1, {.max_rooms = 1, .shipped = {journey_stage(samples)}});
  TestClient& owner = join_tapped(
      match, recorded, {.seats = {{"Zoë", 3}, {"Женя", 5}}, .room = RoomRequest{.is_listed = true}});
  const std::array proof{read_inputs(samples / "typed/journey.1.inputs"),
                         read_inputs(samples / "typed/journey.2.inputs")};
  owner.keys = [&](std::size_t seat, const Observation& now) {
    const bool is_known = now.mode == ModeId::journey && now.tick > 0 && now.tick <= std::ssize(proof[seat]);
    return is_known ? proof[seat][now.tick - 1] : Keys{};
  };
  Session& session = *owner.session;
  run_to(match, [&] { return session.room().has_value(); });
  match.join(0, {},
             {.spectator_name = "小明", .password = "sesame", .room = RoomRequest{session.room()->code}});
  session.order(Browsing{"A journey", "journey", ModeId::journey});
  match.run(200ms);
  session.order(ChooseLevels{{"journey"}, ModeId::journey});
  match.run(20s);

  RoomSearch search(
      {.connector = [&] { return std::make_unique<RecordingTransport>(match.network.connect(), list); }});
  run_to(match, [&] {
    search.update(match.now);
    return search.list().has_value();
  });
  session.order(SkipCheckpoint{});
  session.order(RoomSettings{.is_listed = true, .bot_strength = 2, .assists = {70, true}});
  match.run(300ms);
  session.leave();
  return recorded;
}

}  // namespace sidelong
