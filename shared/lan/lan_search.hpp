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

// Finds the servers on this machine's networks by broadcast. It never blocks or throws; with no network it
// finds nothing.
class LanSearch {
 public:
  static constexpr int ports = 8;

  // Asks on `first_port` and on those that follow it, `ports` in all.
  explicit LanSearch(std::uint16_t first_port);

  // Call it every frame. It asks once a second, and drops servers that have stopped answering.
  void update(Time now);
  // In the order in which they were found.
  const std::vector<LanServer>& servers() const { return servers_; }

 private:
  void ask(Time now);
  void listen(Time now);

  std::uint16_t first_port_;
  Descriptor socket_;
  std::optional<Time> asked_at_;
  std::vector<LanServer> servers_;
};

// This machine's IPv4 addresses that others could reach, to give to friends. Sends nothing.
std::vector<std::string> own_addresses();

}  // namespace sidelong
