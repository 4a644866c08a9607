#pragma once

#include <memory>
#include <string>

#include "shared/net/transport.hpp"

namespace sidelong {

// Simulated faults, applied in each direction. On the reliable channels, a loss only costs a round trip.
struct LinkFaults {
  Time delay{};
  Time jitter{};  // the width of the spread around `delay`
  double loss = 0;
  double duplication = 0;
  bool cut = false;  // nothing passes, and in time both ends report the connection lost
};

struct LinkTraffic {
  std::uint64_t datagrams = 0;
  std::uint64_t bytes = 0;  // payload only, with no headers
};

// Connections without sockets, for local play and for tests. It knows only the times that poll is given,
// so the same seed and calls give the same deliveries. One thread uses it; its transports may outlive it.
class MemoryNetwork {
 public:
  explicit MemoryNetwork(std::uint64_t seed = 0);

  std::unique_ptr<Transport> listen();
  std::unique_ptr<Transport> connect(const std::string& address = "local");

  // Sets the faults of all present and future connections from the address.
  void set_faults(const std::string& address, const LinkFaults& faults);
  LinkTraffic sent_by(const std::string& address) const;
  LinkTraffic sent_to(const std::string& address) const;

  struct SharedState;

 private:
  std::shared_ptr<SharedState> shared_;
};

}  // namespace sidelong
