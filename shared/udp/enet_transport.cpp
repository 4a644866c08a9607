#include "shared/udp/enet_transport.hpp"

#include <algorithm>
#include <utility>

#include "shared/crypto/cipher.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/net/close_code.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_overhead_bytes = 64;
constexpr std::size_t max_waiting_bytes = 256 << 10;
// Limits on the reliable messages that peers have not acknowledged. Past the second, a peer is dropped if it
// holds more than its share of it.
constexpr std::size_t max_queued_for_one = 4 << 20;
constexpr std::size_t max_queued_for_all = 32 << 20;
// A flood must not keep a tick from ending.
constexpr std::size_t max_datagrams_per_poll = 8192;
constexpr int max_services_per_poll = 512;
constexpr int goodbye_copies = 3;

static_assert(max_unreliable_bytes + Cipher::overhead_bytes <=
                  enet_mtu - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment),
              "ENet would split the largest unreliable message into fragments");

}  // namespace

EnetTransport::EnetTransport(std::unique_ptr<Pipe> pipe, std::size_t slots)
    : pipe_(std::move(pipe)),
      routes_(slots),
      links_(slots),
      host_(make_enet_host(*this, slots, enet_channels)) {
  // ENet seeds its connect ids with the time and a pointer, which two sockets in a row can share.
  host_->randomSeed = *read_layout<std::uint32_t>(random_digest());
  host_->mtu = enet_mtu;
  for (ENetPeer& peer : this->slots()) peer.mtu = enet_mtu;  // copied when the host was made
  host_->maximumPacketSize = max_reliable_bytes + max_overhead_bytes;
  host_->maximumWaitingData = max_waiting_bytes;
}

EnetTransport::~EnetTransport() {
  enet_host_flush(host_.get());
  // A lost goodbye cannot be resent after this, so it is sent several times now.
  is_drained_ = true;
  for (int copy = 1; copy < goodbye_copies; ++copy) {
    for (EnetLink* link : by_id_.values()) link->resend_within(0);
    enet_host_service(host_.get(), nullptr, 0);
  }
  for (EnetLink* link : by_id_.values()) {
    // A disconnection would make the other side discard the last messages, if it read both in one go.
    if (link->has_undelivered()) continue;
    const bool was_closed = link->state() == EnetLink::State::closing;
    enet_peer_disconnect_now(&link->peer(), code_of(was_closed ? CloseCause::closed : CloseCause::lost));
  }
  pipe_->flush();
}

void EnetTransport::poll(Time now, const Handler& handler) {
  now_ = now;
  drain(handler);
  const bool is_over_budget = std::exchange(queued_bytes_, 0) > max_queued_for_all;
  const std::size_t share =
      is_over_budget ? max_queued_for_all / std::max<std::size_t>(by_id_.values().size(), 1) : SIZE_MAX;
  for (ENetPeer& peer : slots()) update_peer(peer, std::min(share, max_queued_for_one), handler);
  pipe_->flush();
}

void EnetTransport::send(PeerId peer, Channel channel, ByteSpan bytes) {
  if (EnetLink* link = open_link(peer)) link->send(channel, bytes);
}

void EnetTransport::flush() {
  enet_host_flush(host_.get());
  pipe_->flush();
}

void EnetTransport::close(PeerId peer, CloseCause cause) {
  if (EnetLink* link = open_link(peer)) link->close(cause);
}

PeerInfo EnetTransport::info(PeerId peer) const {
  const EnetLink* link = open_link(peer);
  if (!link) return {};
  return {.address = to_string(routes_[link->peer().incomingPeerID].address),
          .round_trip = std::chrono::milliseconds(link->peer().roundTripTime)};
}

void EnetTransport::drop(ENetPeer& peer) {
  enet_peer_disconnect_now(&peer, code_of(CloseCause::lost));
  remove_link(peer);
}

std::size_t EnetTransport::receive_for_enet(ENetAddress& from, std::span<std::uint8_t> buffer) {
  while (!is_drained_) {
    const std::optional<Pipe::Datagram> datagram = pipe_->receive();
    is_drained_ = !datagram || ++datagrams_read_ == max_datagrams_per_poll;
    const ENetPeer* const peer = datagram ? slot_for(*datagram) : nullptr;
    if (!peer) continue;
    from = handle_of(*peer);
    return std::ranges::copy(datagram->bytes, buffer.begin()).out - buffer.begin();
  }
  return 0;
}

void EnetTransport::send_for_enet(const ENetAddress& to, std::span<const ByteSpan> parts) {
  pipe_->send(routes_[to.host], parts);
}

// Returns null for a datagram that ENet must not see.
const ENetPeer* EnetTransport::slot_for(const Pipe::Datagram& datagram) {
  const auto header = read_layout<BigEndian<std::uint16_t>>(datagram.bytes);
  if (!header || datagram.from.port == 0) return nullptr;
  const std::size_t slot = *header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  if (slot == ENET_PROTOCOL_MAXIMUM_PEER_ID) return on_connectionless(datagram);
  if (slot >= links_.size() || !routes_[slot].leads_to_same_peer(datagram.from)) return nullptr;
  if (links_[slot]) links_[slot]->on_datagram(now_);
  return &slots()[slot];
}

// Each service call scans every slot, so it is called again only if it stopped with datagrams left to read.
void EnetTransport::drain(const Handler& handler) {
  ENetEvent event{};
  const auto dispatch_queued = [&] {
    while (enet_host_check_events(host_.get(), &event) > 0) dispatch(event, handler);
  };
  dispatch_queued();
  datagrams_read_ = 0;
  is_drained_ = false;
  for (int calls = 0; calls < max_services_per_poll && !is_drained_; ++calls) {
    if (enet_host_service(host_.get(), &event, 0) > 0) dispatch(event, handler);
    dispatch_queued();
  }
}

void EnetTransport::dispatch(const ENetEvent& event, const Handler& handler) {
  const EnetPacket packet(event.type == ENET_EVENT_TYPE_RECEIVE ? event.packet : nullptr);
  if (event.type == ENET_EVENT_TYPE_CONNECT) {
    EnetLink& link = ensure_link(*event.peer);
    link.open();
    handler({.kind = NetEvent::Kind::connected, .peer = link.id()});
    return;
  }
  const EnetLink* link = link_in(*event.peer);
  const bool is_open = link && link->state() == EnetLink::State::open;
  const PeerId id = is_open ? link->id() : 0;
  if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
    remove_link(*event.peer);
    if (is_open)
      handler({.kind = NetEvent::Kind::disconnected, .peer = id, .cause = cause_of_code(event.data)});
  } else if (is_open && event.channelID != heartbeat_channel) {
    handler({.peer = id,
             .channel = static_cast<Channel>(event.channelID),
             .bytes = {packet->data, packet->dataLength}});
  }
}

void EnetTransport::update_peer(ENetPeer& peer, std::size_t max_queued_bytes, const Handler& handler) {
  const bool is_free = peer.state == ENET_PEER_STATE_DISCONNECTED;
  if (is_free && !link_in(peer)) return;
  EnetLink& link = ensure_link(peer);
  if (!is_free && !link.should_drop(now_) && link.queued_bytes() <= max_queued_bytes) {
    link.update(now_);
    queued_bytes_ += link.queued_bytes();
    return;
  }
  const NetEvent loss{.kind = NetEvent::Kind::disconnected, .peer = link.id(), .cause = CloseCause::lost};
  const bool was_open = link.state() == EnetLink::State::open;
  drop(peer);
  if (was_open) handler(loss);
}

EnetLink& EnetTransport::ensure_link(ENetPeer& peer) {
  std::unique_ptr<EnetLink>& link = links_[peer.incomingPeerID];
  if (!link) {
    link = std::make_unique<EnetLink>(peer, ++last_id_, now_);
    by_id_.set(link->id(), link.get());
  }
  return *link;
}

void EnetTransport::remove_link(const ENetPeer& peer) {
  std::unique_ptr<EnetLink>& link = links_[peer.incomingPeerID];
  if (link) by_id_.erase(link->id());
  link.reset();
}

EnetLink* EnetTransport::open_link(PeerId id) const {
  EnetLink* const* found = by_id_.find(id);
  return found && (*found)->state() == EnetLink::State::open ? *found : nullptr;
}

}  // namespace sidelong
