#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "shared/base/time.hpp"

namespace sidelong {

// Asks the router, by UPnP and on a thread of its own, to forward a UDP port to this machine for as long as
// the object lives. Make one only when the user asks for it.
class PortForwarding {
 public:
  struct Status {
    enum class State { asking, forwarded, failed };

    State state = State::asking;
    std::string text;  // one line for the user, in any state
  };

  // After a failure it searches again, soon at first, and then as seldom as it renews.
  explicit PortForwarding(std::uint16_t port, Time renew_every = std::chrono::minutes(10));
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
