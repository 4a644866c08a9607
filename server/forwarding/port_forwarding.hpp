#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "shared/base/time.hpp"

namespace sidelong {

// Asks the router, by UPnP and on a thread of its own, to forward a port to this machine for as long as
// the object lives. Make one only when the user asks for it.
class PortForwarding {
 public:
  enum class Protocols { udp, udp_and_tcp };  // TCP is for the page

  struct Status {
    enum class State { asking, forwarded, failed };

    State state = State::asking;
    std::string text;     // one line for the user, in any state
    std::string outside;  // the public address and port that lead here, if there are any
  };

  // After a failure it searches again, soon at first, and then as seldom as it renews.
  PortForwarding(std::uint16_t port, Protocols protocols, Time renew_every = std::chrono::minutes(10));
  PortForwarding(const PortForwarding&) = delete;
  PortForwarding& operator=(const PortForwarding&) = delete;
  // Waits up to 2 s for the router to remove the forwarding.
  ~PortForwarding();

  Status status() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace sidelong
