#pragma once

#include <gmock/gmock.h>

#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {

// A client that sends whatever the test wants. It joins as 0.1.0 does.
struct RawClient {
  explicit RawClient(SimulatedMatch& at) : sim(at), link(at.network.connect("raw")) {
    run(50ms);
    send(Join{.seats = {SeatChoice{"Raw"}}});
    send(HaveLevel{sim.host.match_state().round.number});
    run(100ms);
  }

  void send(const ClientMessage& message) const { send_bytes(encode(message)); }

  void send_bytes(ByteSpan bytes, Channel channel = Channel::reliable) const {
    link->send(peer, channel, bytes);
    link->flush();
  }

  void run(Time duration, const std::function<void()>& each_tick = [] {}) {
    for (const Time end = sim.now + duration; sim.now < end; sim.run(1us)) {
      link->poll(sim.now, [&](const NetEvent& event) {
        peer = event.peer;
        is_open = event.kind != NetEvent::Kind::disconnected;
      });
      each_tick();
    }
  }

  Tick server_tick() const { return sim.host.world().tick + sim.host.match_state().round.start; }
  const Player& player() const { return sim.host.world().slots.back().player; }

  SimulatedMatch& sim;
  std::unique_ptr<Transport> link;
  PeerId peer = 0;
  bool is_open = false;
};

inline auto line_with(const std::string& text) {
  return testing::Contains(testing::Field(&ChatLine::text, testing::HasSubstr(text)));
}

}  // namespace sidelong
