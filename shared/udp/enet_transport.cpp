#include "shared/udp/enet_transport.hpp"

#include <cerrno>

#include <fcntl.h>

#include "shared/base/error.hpp"
#include "shared/crypto/cipher.hpp"
#include "shared/net/close_code.hpp"
#include "shared/net/name_lookup.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_overhead_bytes = 64;
constexpr std::size_t max_waiting_bytes = 256 << 10;
// One call of enet_host_service reads at most this many datagrams.
constexpr std::uint32_t datagrams_per_service = 256;
// A flood must not keep a tick from ending.
constexpr std::uint32_t max_datagrams_per_poll = 8192;
constexpr int max_services_per_poll = 512;
constexpr int max_flush_tries = 4;
constexpr int goodbye_copies = 3;

static_assert(max_unreliable_bytes + Cipher::overhead_bytes <=
                  enet_mtu - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment),
              "ENet would split the largest unreliable message into fragments");

}  // namespace

EnetTransport::EnetTransport(std::size_t slots) : links_(slots) {
  if (enet_initialize() == 0) host_.reset(enet_host_create(nullptr, slots, enet_channels, 0, 0));
  if (!host_) throw Error("cannot open a UDP socket: {}", std::strerror(errno));
  fcntl(host_->socket, F_SETFD, FD_CLOEXEC);
  host_->mtu = enet_mtu;
  for (ENetPeer& peer : this->slots()) peer.mtu = enet_mtu;  // copied when the host was made
  host_->maximumPacketSize = max_reliable_bytes + max_overhead_bytes;
  host_->maximumWaitingData = max_waiting_bytes;
  // ENetHost has no user-data pointer. ENet leaves this one alone while no compressor is set.
  host_->compressor.context = this;
  host_->intercept = [](ENetHost* host, ENetEvent*) {
    auto& self = *static_cast<EnetTransport*>(host->compressor.context);
    return self.filter_datagram({host->receivedData, host->receivedDataLength}, host->receivedAddress) ? 0
                                                                                                       : 1;
  };
}

EnetTransport::~EnetTransport() {
  enet_host_flush(host_.get());
  // A lost goodbye cannot be resent after this, so it is sent several times now.
  host_->intercept = [](ENetHost*, ENetEvent*) { return 1; };
  for (int copy = 1; copy < goodbye_copies; ++copy) {
    for (const auto& [id, link] : by_id_) link->resend_within(0);
    enet_host_service(host_.get(), nullptr, 0);
  }
  for (const auto& [id, link] : by_id_) {
    // A disconnection would make the other side discard the last messages, if it read both in one go.
    if (link->has_undelivered()) continue;
    const bool was_closed = link->state() == EnetLink::State::closing;
    enet_peer_disconnect_now(&link->peer(), code_of(was_closed ? CloseCause::closed : CloseCause::lost));
  }
}

void EnetTransport::poll(Time now, const Handler& handler) {
  now_ = now;
  drain(handler);
  for (ENetPeer& peer : slots()) update_peer(peer, handler);
}

void EnetTransport::send(PeerId peer, Channel channel, ByteSpan bytes) {
  if (EnetLink* link = open_link(peer)) link->send(channel, bytes);
}

void EnetTransport::flush() {
  // ENet stops at the first peer that it cannot send to, and says so only in errno.
  for (int tries = 0; tries < max_flush_tries; ++tries) {
    errno = 0;
    enet_host_flush(host_.get());
    if (errno == 0) return;
    on_socket_error(errno);
  }
}

void EnetTransport::close(PeerId peer, CloseCause cause) {
  if (EnetLink* link = open_link(peer)) link->close(cause);
}

PeerInfo EnetTransport::info(PeerId peer) const {
  const EnetLink* link = open_link(peer);
  if (!link) return {};
  return {.address = ipv4_text(link->peer().address.host),
          .round_trip = std::chrono::milliseconds(link->peer().roundTripTime)};
}

void EnetTransport::drop(ENetPeer& peer) {
  enet_peer_disconnect_now(&peer, code_of(CloseCause::lost));
  remove_link(peer);
}

bool EnetTransport::filter_datagram(ByteSpan datagram, const ENetAddress& from) {
  const auto header = read_layout<BigEndian<std::uint16_t>>(datagram);
  if (!header || from.port == 0) return false;
  const std::size_t slot = *header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  if (slot == ENET_PROTOCOL_MAXIMUM_PEER_ID) return on_connectionless(datagram, from);
  if (slot >= links_.size()) return false;
  const ENetAddress& expected = slots()[slot].address;
  if (links_[slot] && expected.host == from.host && expected.port == from.port)
    links_[slot]->on_datagram(now_);
  return true;
}

// Each service call scans every slot, so it is called again only if it stopped with datagrams left to read.
void EnetTransport::drain(const Handler& handler) {
  ENetEvent event{};
  const auto dispatch_queued = [&] {
    while (enet_host_check_events(host_.get(), &event) > 0) dispatch(event, handler);
  };
  dispatch_queued();
  host_->totalReceivedPackets = 0;
  for (int calls = 0; calls < max_services_per_poll && host_->totalReceivedPackets < max_datagrams_per_poll;
       ++calls) {
    const std::uint32_t before = host_->totalReceivedPackets;
    errno = 0;
    const int status = enet_host_service(host_.get(), &event, 0);
    const bool was_interrupted = status < 0 || (status > 0 && event.type != ENET_EVENT_TYPE_RECEIVE);
    if (status < 0) on_socket_error(errno);
    if (status > 0) dispatch(event, handler);
    dispatch_queued();
    if (!was_interrupted && host_->totalReceivedPackets - before < datagrams_per_service) return;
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

void EnetTransport::update_peer(ENetPeer& peer, const Handler& handler) {
  const bool is_free = peer.state == ENET_PEER_STATE_DISCONNECTED;
  if (is_free && !link_in(peer)) return;
  EnetLink& link = ensure_link(peer);
  if (!is_free && !link.should_drop(now_)) {
    link.update(now_);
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
    by_id_[link->id()] = link.get();
  }
  return *link;
}

void EnetTransport::remove_link(const ENetPeer& peer) {
  std::unique_ptr<EnetLink>& link = links_[peer.incomingPeerID];
  if (link) by_id_.erase(link->id());
  link.reset();
}

EnetLink* EnetTransport::open_link(PeerId id) const {
  const auto found = by_id_.find(id);
  return found != by_id_.end() && found->second->state() == EnetLink::State::open ? found->second : nullptr;
}

}  // namespace sidelong
