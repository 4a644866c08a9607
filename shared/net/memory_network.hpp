#pragma once

#include <memory>
#include <string>

#include "shared/net/transport.hpp"

namespace sidelong {

// Each way. On the reliable channels a loss costs a round trip and the order is kept.
struct LinkFaults {
  Time delay{};
  Time jitter{};  // the width of the spread around `delay`
  double loss = 0;
  double duplication = 0;
  bool cut = false;  // nothing passes, and in time both ends report the connection lost
};

struct LinkTraffic {
  std::uint64_t datagrams = 0;
  std::uint64_t bytes = 0;  // of messages, with no headers
};

// Connections without sockets, for local play and for tests. It knows only the times that poll is given,
// so the same seed and calls give the same deliveries. One thread uses it; its transports may outlive it.
class MemoryNetwork {
 public:
  explicit MemoryNetwork(std::uint64_t seed = 0);

  std::unique_ptr<Transport> listen();
  std::unique_ptr<Transport> connect(const std::string& address = "local");

  // For all connections from the address, now and later.
  void set_faults(const std::string& address, const LinkFaults& faults);
  LinkTraffic sent_by(const std::string& address) const;
  LinkTraffic sent_to(const std::string& address) const;

  struct Wires;

 private:
  std::shared_ptr<Wires> wires_;
};

}  // namespace sidelong
