#pragma once

#include <memory>
#include <optional>

#include "shared/net/address.hpp"
#include "shared/net/server_info.hpp"
#include "shared/net/transport.hpp"
#include "shared/os/pipe.hpp"

// Unencrypted connections over one UDP port, through ENet. Poll them with steady_now().
namespace sidelong {

inline constexpr std::size_t default_max_per_address = 32;

// Returns how many clients may come from a numeric address, given the limit that was set, if any.
std::size_t max_clients_from(const std::string& address, std::optional<std::size_t> max_per_address);

struct UdpServerConfig;

// Returns a pipe that carries the UDP socket's datagrams and others too. Throws Error.
using AddPipes = std::function<std::unique_ptr<Pipe>(std::unique_ptr<Pipe> udp, const IpAddress& bound,
                                                     const UdpServerConfig&)>;

struct UdpServerConfig {
  Address address;  // an empty host for all, of both families; port 0 for any that is free
  std::size_t max_connections = 64;
  // An IPv6 /64 counts as one address. If unset, the limit is default_max_per_address, and loopback has none.
  std::optional<std::size_t> max_per_address;
  std::size_t spare_per_address = 0;  // allowed on top of that limit
  // Answers status queries, if set. Called from within poll.
  std::function<ServerInfo()> describe;
  AddPipes add_pipes;  // may be unset
};

// What a server's loop needs beside the transport. It lives as long as the transport does.
class ServerSocket {
 public:
  virtual ~ServerSocket() = default;

  virtual const Address& address() const = 0;
  // Whether any connection exists, even one that is opening or closing.
  virtual bool has_connections() const = 0;
  // Blocks until a datagram arrives or the time is up. It needs no lock.
  virtual void wait(Time at_most) const = 0;
};

struct UdpServer {
  std::unique_ptr<Transport> transport;
  const ServerSocket* socket = nullptr;
};

// Throws Error if the port is in use or the address is not this machine's.
UdpServer listen_udp(UdpServerConfig config);
UdpServer listen_over(std::unique_ptr<Pipe> pipe, UdpServerConfig config);

// Starts a connection. It never blocks or throws: every failure comes as a `disconnected` event.
std::unique_ptr<Transport> connect_udp(const Address& server);
// Does the same over a pipe that is open. Its datagrams must come from `server`.
std::unique_ptr<Transport> connect_over(std::unique_ptr<Pipe> pipe, const Route& server, Time now);

}  // namespace sidelong
