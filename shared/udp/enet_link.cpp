#include "shared/udp/enet_link.hpp"

#include <algorithm>

#include "shared/net/close_code.hpp"

namespace sidelong {
namespace {

constexpr Time silence_timeout = std::chrono::seconds(4);
constexpr Time max_opening_or_closing = std::chrono::seconds(6);
// An idle connection times out only if sixteen heartbeats in a row are lost.
constexpr Time heartbeat_interval = std::chrono::milliseconds(250);
// ENet's pings cost two datagrams each, and only measure the round trip for us.
constexpr std::uint32_t ping_interval_ms = 2000;
constexpr std::uint32_t max_unacknowledged_ms = 30'000;
constexpr std::uint32_t resend_while_opening_ms = 250;
constexpr std::uint32_t min_resend_cap_ms = 200;
// What ENet allocates for a packet, besides its content.
constexpr std::size_t packet_overhead_bytes = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand);

constexpr std::uint32_t min_window = 4 << 10;
constexpr std::uint32_t initial_window = 8 << 10;
constexpr std::uint32_t max_window = 128 << 10;
// The bulk window grows or shrinks by the queueing delay: the round trip above its minimum.
constexpr std::uint32_t grow_under_ms = 50;
constexpr std::uint32_t shrink_over_ms = 120;

void track_in_flight(ENetPacket& packet, std::size_t& bytes) {
  bytes += packet.dataLength + packet_overhead_bytes;
  packet.userData = &bytes;
  packet.freeCallback = [](ENetPacket* freed) {
    *static_cast<std::size_t*>(freed->userData) -= freed->dataLength + packet_overhead_bytes;
  };
}

EnetPacket make_packet(ByteSpan bytes, bool is_reliable) {
  // Unreliable packets are unsequenced, since ENet otherwise drops those that arrive out of order. Without
  // the fragment flag, one that needs two datagrams silently becomes reliable.
  const std::uint32_t flags = is_reliable
                                  ? ENET_PACKET_FLAG_RELIABLE
                                  : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
  EnetPacket packet(enet_packet_create(bytes.data(), bytes.size(), flags));
  if (!packet) throw std::bad_alloc();
  return packet;
}

}  // namespace

EnetLink::EnetLink(ENetPeer& peer, PeerId id, Time now)
    : peer_(peer),
      id_(id),
      now_(now),
      state_since_(now),
      received_at_(now),
      sent_at_(now),
      window_bytes_(initial_window) {
  // ENet disconnects after a few lost resends, however much else arrives. We time out on silence instead.
  enet_peer_timeout(&peer_, 0, max_unacknowledged_ms, max_unacknowledged_ms);
}

void EnetLink::open() {
  state_ = State::open;
  enet_peer_ping_interval(&peer_, ping_interval_ms);
  // The throttle drops unreliable packets whenever the round trip rises.
  enet_peer_throttle_configure(&peer_, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                               ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
}

void EnetLink::send(Channel channel, ByteSpan bytes) {
  EnetPacket packet = make_packet(bytes, channel != Channel::unreliable);
  if (channel == Channel::bulk) {
    waiting_bulk_.push_back(std::move(packet));
    pace_bulk(now_);
    return;
  }
  if (channel == Channel::reliable) track_in_flight(*packet, reliable_bytes_);
  send_packet(static_cast<std::uint8_t>(channel), std::move(packet));
}

void EnetLink::close(CloseCause cause) {
  state_ = State::closing;
  state_since_ = now_;
  pace_bulk(now_);
  enet_peer_disconnect_later(&peer_, code_of(cause));
}

void EnetLink::update(Time now) {
  now_ = now;
  cap_resend_backoff();
  if (state_ != State::open) return;
  min_round_trip_ms_ = std::min(min_round_trip_ms_, peer_.roundTripTime);
  if (!waiting_bulk_.empty() || bulk_bytes_ > 0) pace_bulk(now);
  if (now - sent_at_ >= heartbeat_interval) send_packet(heartbeat_channel, make_packet({}, false));
}

bool EnetLink::should_drop(Time now) const {
  return has_failed_ || now - received_at_ > silence_timeout ||
         (state_ != State::open && now - state_since_ > max_opening_or_closing);
}

void EnetLink::send_packet(std::uint8_t channel, EnetPacket packet) {
  sent_at_ = now_;
  if (peer_.state != ENET_PEER_STATE_CONNECTED) return;  // a disconnect event will follow
  ENetPacket* const handed = packet.release();
  if (enet_peer_send(&peer_, channel, handed) == 0) return;
  enet_packet_destroy(handed);
  has_failed_ = true;
}

// ENet doubles the wait after each loss, with no limit and no setting for one. On a lossy link that stalls
// a channel for many seconds.
void EnetLink::cap_resend_backoff() {
  const std::uint32_t timeout_ms = peer_.roundTripTime + 4 * peer_.roundTripTimeVariance;
  const std::uint32_t cap_ms =
      state_ == State::opening ? resend_while_opening_ms : std::max(min_resend_cap_ms, timeout_ms);
  resend_within(cap_ms);
}

void EnetLink::resend_within(std::uint32_t cap_ms) {
  ENetList* const sent = &peer_.sentReliableCommands;
  for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent); node = node->next) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
    command.roundTripTimeout = std::min(command.roundTripTimeout, cap_ms);
    const std::uint32_t due = command.sentTime + command.roundTripTimeout;
    if (static_cast<std::int32_t>(due - peer_.nextTimeout) < 0) peer_.nextTimeout = due;
  }
}

// ENet's channels share one queue and a fixed window, which on a slow link holds seconds of data. So bulk
// messages wait here, and the window follows the delay that they cause.
void EnetLink::pace_bulk(Time now) {
  if (now - paced_at_ >= std::chrono::milliseconds(peer_.roundTripTime)) {
    paced_at_ = now;
    const std::uint32_t queueing_ms = peer_.roundTripTime - std::min(min_round_trip_ms_, peer_.roundTripTime);
    if (queueing_ms < grow_under_ms && bulk_bytes_ >= window_bytes_ / 2) window_bytes_ += window_bytes_ / 4;
    if (queueing_ms > shrink_over_ms) window_bytes_ /= 2;
    window_bytes_ = std::clamp(window_bytes_, min_window, max_window);
    peer_.windowSize = window_bytes_;
  }
  while (!waiting_bulk_.empty() && (bulk_bytes_ < window_bytes_ || state_ == State::closing)) {
    track_in_flight(*waiting_bulk_.front(), bulk_bytes_);
    send_packet(static_cast<std::uint8_t>(Channel::bulk), std::move(waiting_bulk_.front()));
    waiting_bulk_.pop_front();
  }
}

}  // namespace sidelong
