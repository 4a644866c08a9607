#pragma once

#include <vector>

#include "shared/base/descriptor.hpp"
#include "shared/base/time.hpp"
#include "shared/net/address.hpp"
#include "shared/net/server_info.hpp"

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
  explicit LanSearch(std::uint16_t first_port);

  // Broadcasts a query once a second, and drops servers that stop answering. Call it every frame.
  void update(Time now);
  // Lists the servers in the order in which they were found.
  const std::vector<LanServer>& servers() const { return servers_; }

 private:
  void send_queries(Time now);
  void read_replies(int socket, Time now);

  std::uint16_t first_port_;
  Descriptor ipv4_socket_;
  Descriptor ipv6_socket_;
  std::optional<Time> queried_at_;
  std::vector<LanServer> servers_;
};

// Lists the addresses at which others could reach a server that has this `--bind`, IPv4 ones first. Sends
// nothing.
std::vector<std::string> own_addresses(const std::string& bind = {});

}  // namespace sidelong
