#include "tests/formats/record_conversations.hpp"

#include "tests/formats/samples.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

// A client's transport, which writes down all that passes.
class Tap final : public Transport {
 public:
  Tap(std::unique_ptr<Transport> inner, Conversation& heard) : inner_(std::move(inner)), heard_(heard) {}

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

TestClient& join_tapped(SimulatedMatch& table, Conversation& heard, SessionConfig config) {
  config.connector = [&] { return std::make_unique<Tap>(table.network.connect(), heard); };
  config.password = "sesame";
  return table.join(1, {}, config);
}

void run_to(SimulatedMatch& table, const std::function<bool()>& holds) {
  if (!table.run_until(holds)) throw Error("the recorded round did not go as planned");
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
  Conversation heard;
  SimulatedMatch table(match_config(samples));
  SessionConfig config;
  config.seats = {{"Zoë", 3}, {"Женя", 5}};
  TestClient& guest = join_tapped(table, heard, config);
  guest.keys = race_keys;
  Session& session = *guest.session;
  run_to(table, [&] { return session.match_state().results.has_value(); });
  session.say("Good race!");
  session.set_seat(1, SeatChoice{"Jenya", 6});
  for (const std::size_t seat : {0, 1}) session.vote(seat, 1);
  run_to(table, [&] { return !session.match_state().spilled.empty(); });
  session.leave();
  return heard;
}

Conversation record_crowd(const std::filesystem::path& samples) {
  Conversation heard;
  HostConfig crowded = match_config(samples);
  crowded.bots = small_match;
  SimulatedMatch table(crowded);
  const TestClient& dropper = table.join(1, {}, {.password = "sesame"});
  run_to(table, [&] { return table.host.world().tick == 10; });
  table.network.set_faults(dropper.address, {.cut = true});
  run_to(table, [&] { return table.host.match_state().members.at(dropper.id()).away; });
  table.host.play(crowded.playlist.front());
  const TestClient& other = table.join(1, {}, {.password = "sesame"});
  run_to(table, [&] { return other.session->frame() && table.host.world().tick == 10; });

  const TestClient& guest = join_tapped(table, heard, {.is_automatic = true});
  table.run(300ms);
  other.session->leave();
  table.run(200ms);
  table.host.command(fmt::format("kick #{} that will do", guest.id()));
  run_to(table, [&] { return guest.session->failure().has_value(); });
  return heard;
}

}  // namespace sidelong
