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

// Those of Channel, and one for heartbeats.
inline constexpr std::size_t enet_channels = 4;
inline constexpr std::uint8_t heartbeat_channel = 3;

// What we add to one of ENet's peers: heartbeats, prompt resends, and pacing for downloads.
// ENet must have let go of the peer's packets before this goes away.
class EnetLink {
 public:
  enum class State { opening, open, closing };

  EnetLink(ENetPeer& peer, PeerId id, Time now);
  EnetLink(const EnetLink&) = delete;
  EnetLink& operator=(const EnetLink&) = delete;

  void open();
  void send(Channel channel, ByteSpan bytes);
  void close(CloseCause cause);
  void hear(Time now) { heard_at_ = now; }
  // Call it once a poll.
  void tend(Time now);
  // Makes ENet send again, within this time, all that has not been acknowledged.
  void resend_within(std::uint32_t cap_ms);

  ENetPeer& peer() const { return peer_; }
  PeerId id() const { return id_; }
  State state() const { return state_; }
  // It has been silent, has not finished opening or closing, or does not take what it is sent.
  bool is_overdue(Time now) const;
  bool has_undelivered() const { return reliable_bytes_ + bulk_bytes_ > 0; }

 private:
  void hand_to_enet(std::uint8_t channel, EnetPacket packet);
  void hasten_resends();
  void pace_bulk(Time now);

  ENetPeer& peer_;
  PeerId id_;
  State state_ = State::opening;
  Time now_;
  Time state_since_;
  Time heard_at_;
  Time sent_at_;
  bool has_failed_ = false;

  std::size_t reliable_bytes_ = 0;  // with ENet and not yet acknowledged, as are the bulk bytes
  std::size_t bulk_bytes_ = 0;
  std::deque<EnetPacket> waiting_bulk_;
  std::uint32_t window_bytes_;
  std::uint32_t min_round_trip_ms_ = UINT32_MAX;
  Time paced_at_{};
};

}  // namespace sidelong
