#pragma once

#include <map>
#include <optional>

#include "server/host/input_queue.hpp"
#include "server/host/roster.hpp"
#include "server/host/snapshot_stream.hpp"
#include "shared/base/rate_limiter.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/level_bundle.hpp"

namespace sidelong {

// The small fields come first, where one or two cache lines hold all that every tick reads.
struct Connection {
  PeerId peer = 0;
  Time opened{};
  Party* party = nullptr;  // set once it has joined; a party never ends before its connection
  bool has_match_state = false;
  std::uint8_t changes_sent = 0;
  std::uint32_t level_sent = 0;  // bytes sent of this round's level
  std::uint32_t level_wanted = 0;
  // A client sends at most one Inputs a tick; the bursts cover a link that stalls and then delivers.
  RateLimiter messages{std::chrono::microseconds(2500), 600};
  RateLimiter requests{std::chrono::milliseconds(40), 100};  // limits requests that are relayed to all
  InputQueue inputs;
  SnapshotStream snapshots;
};

// The open connections, and all that is sent down them.
class Connections {
 public:
  explicit Connections(Transport& transport) : transport_(transport) {}

  std::map<PeerId, Connection>& all() { return all_; }
  const std::map<PeerId, Connection>& all() const { return all_; }
  std::uint64_t bytes_sent() const { return bytes_sent_; }

  void send(PeerId peer, const ServerMessage& message);
  void send(PeerId peer, Channel channel, ByteSpan bytes);
  // Sends the notice, then closes and forgets the connection.
  void dismiss(PeerId peer, const DisconnectNotice& notice);

  // Sends the updates to every client. One that has just joined gets the whole match state instead.
  void send_updates(const std::vector<EncodedMessage>& updates, const MatchState& match_state,
                    Tick round_tick);
  void send_level_pieces(const Round& round, const LevelBundle& bundle);

 private:
  void tell(Connection& connection, const ServerMessage& message, ByteSpan encoded);

  Transport& transport_;
  std::map<PeerId, Connection> all_;
  std::uint64_t bytes_sent_ = 0;
};

}  // namespace sidelong
