#pragma once

#include <vector>

#include "shared/net/fixed_layout.hpp"
#include "shared/net/peer_map.hpp"
#include "shared/os/pipe.hpp"
#include "shared/udp/enet_link.hpp"
#include "shared/udp/enet_socket.hpp"

namespace sidelong {

// The largest UDP payload that we send: IPv6's minimum MTU, less the IPv6 and UDP headers. ENet never probes
// the path, and VPNs drop its default of 1,400.
inline constexpr std::uint32_t enet_mtu = 1280 - 40 - 8;

// A server's stateless answer to a connect request: a cookie to repeat, or a refusal. It is smaller than the
// request, so it gives no amplification.
struct ChallengeReply {
  enum class Verdict : std::uint8_t { repeat_with_cookie, no_room, no_room_for_address };
  static constexpr std::string_view expected_magic = "\xFF\xFFSLgate";

  FixedText<8> magic = expected_magic;
  Verdict verdict = Verdict::repeat_with_cookie;
  // ENet's random connect id, so that only a listener on the path can forge a reply.
  BigEndian<std::uint32_t> request;
  BigEndian<std::uint32_t> cookie;
};

// The base of the server's and the client's transports: an ENet host and its connections, over a pipe. ENet's
// addresses have only 32 bits, so it is given a slot's number in their place, and the slot holds the real
// route.
class EnetTransport : public Transport, private EnetSocket {
 public:
  ~EnetTransport() override;

  void poll(Time now, const Handler& handler) override;
  void send(PeerId peer, Channel channel, ByteSpan bytes) override;
  void flush() override;
  void close(PeerId peer, CloseCause cause) override;
  PeerInfo info(PeerId peer) const override;

 protected:
  EnetTransport(std::unique_ptr<Pipe> pipe, std::size_t slots);

  // Handles a datagram that belongs to no connection. Returns a slot if ENet should take it for that one.
  virtual const ENetPeer* on_connectionless(const Pipe::Datagram& datagram) = 0;

  Pipe& pipe() const { return *pipe_; }
  ENetHost& host() const { return *host_; }
  std::span<ENetPeer> slots() const { return {host_->peers, host_->peerCount}; }
  Route& route_of(const ENetPeer& peer) { return routes_[peer.incomingPeerID]; }
  static ENetAddress handle_of(const ENetPeer& peer) { return {peer.incomingPeerID, 1}; }
  EnetLink* link_in(const ENetPeer& peer) const { return links_[peer.incomingPeerID].get(); }
  bool has_links() const { return !by_id_.values().empty(); }
  // Whether the last poll read any datagram.
  bool has_heard() const { return datagrams_read_ > 0; }
  // Frees the peer's slot at once, and sends it one unreliable disconnect.
  void drop(ENetPeer& peer);

 private:
  std::size_t receive_for_enet(ENetAddress& from, std::span<std::uint8_t> buffer) override;
  void send_for_enet(const ENetAddress& to, std::span<const ByteSpan> parts) override;
  const ENetPeer* slot_for(const Pipe::Datagram& datagram);
  void drain(const Handler& handler);
  void dispatch(const ENetEvent& event, const Handler& handler);
  void update_peer(ENetPeer& peer, std::size_t max_queued_bytes, const Handler& handler);
  EnetLink& ensure_link(ENetPeer& peer);
  void remove_link(const ENetPeer& peer);
  EnetLink* open_link(PeerId id) const;

  std::unique_ptr<Pipe> pipe_;
  std::vector<Route> routes_;                     // by slot
  std::vector<std::unique_ptr<EnetLink>> links_;  // by slot
  PeerMap<EnetLink*> by_id_;
  EnetHost host_;  // destroyed before the links, which count its packets
  PeerId last_id_ = 0;
  Time now_{};
  std::size_t datagrams_read_ = 0;  // in this poll
  bool is_drained_ = true;
  std::size_t queued_bytes_ = 0;  // for all peers, as of the last poll
};

}  // namespace sidelong
