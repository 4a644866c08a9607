#pragma once

#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "shared/net/transport.hpp"

namespace sidelong {

// A transport, and all that it has reported.
struct Endpoint {
  std::unique_ptr<Transport> transport;
  std::vector<PeerId> peers;
  std::array<std::vector<std::string>, 3> messages;
  std::vector<NetEvent> endings;

  void step(Time now) {
    if (!transport) return;
    transport->poll(now, [this](const NetEvent& event) {
      if (event.kind == NetEvent::Kind::connected) peers.push_back(event.peer);
      if (event.kind == NetEvent::Kind::message) on(event.channel).emplace_back(text_of(event.bytes));
      if (event.kind == NetEvent::Kind::disconnected) endings.push_back(event);
    });
    transport->flush();
  }

  // Sends to the peer that connected last.
  void send(Channel channel, std::string_view text) {
    transport->send(peers.at(peers.size() - 1), channel, bytes_of(text));
  }

  std::vector<std::string>& on(Channel channel) { return messages.at(static_cast<std::size_t>(channel)); }
  std::optional<CloseCause> ending() const {
    return endings.empty() ? std::nullopt : std::optional(endings.front().cause);
  }
};

// Steps the endpoints by the real clock until the condition holds. Returns false if it never does.
inline bool step_until(const std::vector<Endpoint*>& endpoints, const std::function<bool()>& holds) {
  const Time give_up = steady_now() + std::chrono::seconds(90);
  while (steady_now() < give_up) {
    for (Endpoint* endpoint : endpoints) endpoint->step(steady_now());
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(8));
  }
  return false;
}

inline std::vector<std::string> numbers_up_to(int count) {
  std::vector<std::string> numbers(count);
  for (int number = 0; number < count; ++number) numbers[number] = std::to_string(number);
  return numbers;
}

}  // namespace sidelong
