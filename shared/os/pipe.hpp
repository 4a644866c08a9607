#pragma once

#include <optional>
#include <span>

#include "shared/base/bytes.hpp"
#include "shared/base/time.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {

// The way to one peer.
struct Route {
  IpAddress address;
  std::uint16_t port = 0;
  IpAddress local;  // the address of ours that the peer asked, which replies must leave from; :: for any
  std::uint32_t browser = 0;  // which WebSocket the peer came by; 0 for UDP

  bool leads_to_same_peer(const Route& other) const {
    return address == other.address && port == other.port && browser == other.browser;
  }
};

// Moves datagrams under ENet, which may lose, repeat or reorder them. Only `wait` blocks.
class Pipe {
 public:
  static constexpr std::size_t max_datagram = 1500;

  struct Datagram {
    Route from;
    std::span<std::uint8_t> bytes;  // valid until the next `receive`; empty if it was too large
  };

  virtual ~Pipe() = default;

  // Returns nothing once all that had arrived has been read.
  virtual std::optional<Datagram> receive() = 0;
  // Queues one datagram, made of these parts. It leaves by the next `flush`.
  virtual void send(const Route& to, std::span<const ByteSpan> parts) = 0;
  virtual void flush() = 0;
  // Returns whether the other machine has reported, since the last call, that nothing listens there.
  virtual bool take_refusal() = 0;
  // Blocks until a datagram arrives or the time is up. Any thread may call it.
  virtual void wait(Time at_most) const = 0;
};

inline Bytes concatenated(std::span<const ByteSpan> parts) {
  Bytes whole;
  for (const ByteSpan part : parts) whole.insert(whole.end(), part.begin(), part.end());
  return whole;
}

}  // namespace sidelong
