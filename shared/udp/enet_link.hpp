#pragma once

#include <deque>
#include <memory>

#include <enet/enet.h>

#include "shared/net/transport.hpp"

namespace sidelong {

struct DestroyPacket {
  void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
};
using EnetPacket = std::unique_ptr<ENetPacket, DestroyPacket>;

// ENet gets one channel for each Channel, and one for heartbeats.
inline constexpr std::size_t enet_channels = 4;
inline constexpr std::uint8_t heartbeat_channel = 3;

// One connection. It adds heartbeats, prompt resends and pacing of downloads to an ENet peer.
// ENet must have freed the peer's packets before the link is destroyed.
class EnetLink {
 public:
  enum class State { opening, open, closing };

  EnetLink(ENetPeer& peer, PeerId id, Time now);
  EnetLink(const EnetLink&) = delete;
  EnetLink& operator=(const EnetLink&) = delete;

  void open();
  void send(Channel channel, ByteSpan bytes);
  void close(CloseCause cause);
  void on_datagram(Time now) { received_at_ = now; }
  // Sends heartbeats and waiting bulk messages. Call it once per poll.
  void update(Time now);
  // Makes ENet send again, within this time, all that has not been acknowledged.
  void resend_within(std::uint32_t cap_ms);

  ENetPeer& peer() const { return peer_; }
  PeerId id() const { return id_; }
  State state() const { return state_; }
  // Whether the peer has timed out, or is stuck opening or closing.
  bool should_drop(Time now) const;
  // Returns the memory held for reliable messages that the peer has not acknowledged.
  std::size_t queued_bytes() const { return reliable_bytes_; }
  bool has_undelivered() const { return reliable_bytes_ + bulk_bytes_ > 0; }

 private:
  void send_packet(std::uint8_t channel, EnetPacket packet);
  void cap_resend_backoff();
  void pace_bulk(Time now);

  ENetPeer& peer_;
  PeerId id_;
  State state_ = State::opening;
  Time now_;
  Time state_since_;
  Time received_at_;
  Time sent_at_;
  bool has_failed_ = false;

  std::size_t reliable_bytes_ = 0;  // sent and not yet acknowledged, like bulk_bytes_
  std::size_t bulk_bytes_ = 0;
  std::deque<EnetPacket> waiting_bulk_;
  std::uint32_t window_bytes_;
  std::uint32_t min_round_trip_ms_ = UINT32_MAX;
  Time paced_at_{};
};

}  // namespace sidelong
