#pragma once

#include <vector>

#include "shared/base/time.hpp"
#include "shared/net/address.hpp"
#include "shared/net/server_info.hpp"
#include "shared/os/interfaces.hpp"

namespace sidelong {

struct LanServer {
  Address address;
  ServerInfo card;
  Time ping{};
  Time heard_at{};
};

// Finds the servers on this machine's networks by broadcast and IPv6 multicast. It never blocks or throws;
// with no network it finds nothing.
class LanSearch {
 public:
  static constexpr int ports = 8;

  // Queries `ports` consecutive ports, starting at `first_port`.
  explicit LanSearch(std::uint16_t first_port) : first_port_(first_port) {}

  // Broadcasts a query once a second, and drops servers that stop answering. Call it every frame.
  void update(Time now);
  // Lists the servers in the order in which they were found.
  const std::vector<LanServer>& servers() const { return servers_; }

 private:
  void send_queries(Time now);
  void read_replies(const BroadcastSocket& socket, Time now);

  std::uint16_t first_port_;
  BroadcastSocket ipv4_socket_{true};
  BroadcastSocket ipv6_socket_{false};
  std::optional<Time> queried_at_;
  std::vector<LanServer> servers_;
};

}  // namespace sidelong
