#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/os/descriptor.hpp"
#include "shared/os/pipe.hpp"

// The networks that this machine is on.
namespace sidelong {

struct Interface {
  IpAddress address;
  std::optional<IpAddress> everybody;  // where a datagram reaches all the machines on this network
};

// Lists IPv4 addresses first.
std::vector<Interface> working_interfaces();

// Lists the addresses at which others could reach a server that has this `--bind`, IPv4 ones first. Sends
// nothing.
std::vector<std::string> own_addresses(const std::string& bind = {});

// Sends to everybody on a network, and reads their replies. It never blocks or throws.
class BroadcastSocket {
 public:
  struct Reply {
    Route from;
    Bytes bytes;
    Time waited;  // in the socket, before it was read
  };

  explicit BroadcastSocket(bool is_ipv4);

  void send(const Route& to, ByteSpan datagram) const;
  std::optional<Reply> receive() const;

 private:
  Descriptor socket_;
};

}  // namespace sidelong
