#pragma once

#include "client/session/session.hpp"
#include "shared/udp/connector.hpp"
#include "tests/support/eventually.hpp"

namespace sidelong {

// Watches a server, so that a test waits for what it expects and not for a time.
class SpectatorClient {
 public:
  explicit SpectatorClient(const std::string& address)
      : session_(
            {.connector = connector_to(parse_address(address, 0), make_identity()), .token = random_digest()},
            steady_now()) {}

  bool sees(const std::string& name, const std::function<bool(const FramePlayer&)>& condition) {
    return eventually([&] {
      session_.update(steady_now(), {});
      const std::optional<Frame> frame = session_.frame();
      return frame && std::ranges::any_of(frame->players, [&](const FramePlayer& player) {
               return player.name == name && condition(player);
             });
    });
  }

 private:
  Session session_;
};

}  // namespace sidelong
