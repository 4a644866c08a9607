#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "shared/base/bytes.hpp"
#include "shared/base/time.hpp"

namespace sidelong {

// Identifies one connection of a transport. An id is never reused.
using PeerId = std::uint32_t;

enum class Channel : std::uint8_t {
  reliable,    // in order
  unreliable,  // may be lost or reordered; fits one datagram
  bulk,        // reliable, with its own order, so that a download delays no other message
};

// The largest messages that a caller may send. Larger unreliable ones are still received: release 0.1.0
// sends up to 1,200 bytes.
inline constexpr std::size_t max_unreliable_bytes = 1186;
inline constexpr std::size_t max_reliable_bytes = 32 << 10;

enum class CloseCause : std::uint8_t {
  closed,         // the other side closed it on purpose
  lost,           // it timed out after it had connected
  gone,           // the remote machine reports that nothing listens on the port
  no_answer,      // it never connected
  crowded,        // the server takes no more connections, or none from this address
  other_version,  // `detail` names both versions and who must update
  broken,         // the other side sent what the transport cannot accept
};

struct NetEvent {
  enum class Kind : std::uint8_t { connected, message, disconnected };

  Kind kind = Kind::message;
  PeerId peer = 0;
  Channel channel = Channel::reliable;    // messages only
  ByteSpan bytes;                         // messages only; valid during the call
  CloseCause cause = CloseCause::closed;  // disconnections only
  std::string detail;                     // disconnections only
};

struct PeerInfo {
  std::string address;  // the IP address, with no port
  Digest key{};         // the peer's authenticated public key; zero on a plain transport
  Time round_trip{};
};

// One end of any number of connections. A server's accepts them; a client's makes one when created.
// Not thread-safe. Calls that name a peer who is gone do nothing.
class Transport {
 public:
  using Handler = std::function<void(const NetEvent&)>;

  virtual ~Transport() = default;

  // Calls the handler for every pending event, without blocking. The handler may send and close.
  virtual void poll(Time now, const Handler& handler) = 0;
  virtual void send(PeerId peer, Channel channel, ByteSpan bytes) = 0;
  // Puts on the wire what was sent since the last flush.
  virtual void flush() = 0;
  // Delivers what was sent reliably, then tells the other side. This side gets no more events for the peer.
  virtual void close(PeerId peer, CloseCause cause) = 0;
  virtual PeerInfo info(PeerId peer) const = 0;
};

// Starts a connection without blocking. Every failure comes as a `disconnected` event.
using Connector = std::function<std::unique_ptr<Transport>()>;

}  // namespace sidelong
