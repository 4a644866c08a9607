#pragma once

#include <memory>
#include <span>

#include <enet/enet.h>

#include "shared/base/bytes.hpp"

namespace sidelong {

// What ENet has in place of a socket. We define its `enet_socket_*` functions, which call this, and its
// clock.
class EnetSocket {
 public:
  // Copies the next datagram into the buffer, and returns its size, or 0 if there is none.
  virtual std::size_t receive_for_enet(ENetAddress& from, std::span<std::uint8_t> buffer) = 0;
  virtual void send_for_enet(const ENetAddress& to, std::span<const ByteSpan> parts) = 0;

 protected:
  ~EnetSocket() = default;
};

struct DestroyHost {
  void operator()(ENetHost* host) const { enet_host_destroy(host); }
};
using EnetHost = std::unique_ptr<ENetHost, DestroyHost>;

// Makes an ENet host that uses the socket for as long as it lives. Throws Error.
EnetHost make_enet_host(EnetSocket& socket, std::size_t slots, std::size_t channels);

}  // namespace sidelong
