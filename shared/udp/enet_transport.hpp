#pragma once

#include <unordered_map>
#include <vector>

#include "shared/net/fixed_layout.hpp"
#include "shared/udp/enet_link.hpp"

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

// The base of the UDP server and the UDP client: an ENet host and its connections.
class EnetTransport : public Transport {
 public:
  ~EnetTransport() override;

  void poll(Time now, const Handler& handler) override;
  void send(PeerId peer, Channel channel, ByteSpan bytes) override;
  void flush() override;
  void close(PeerId peer, CloseCause cause) override;
  PeerInfo info(PeerId peer) const override;

 protected:
  // Throws Error if it cannot open a socket.
  explicit EnetTransport(std::size_t slots);

  // Handles a datagram that belongs to no connection. Returns whether ENet should process it too.
  virtual bool on_connectionless(ByteSpan datagram, const ENetAddress& from) = 0;
  // Called with errno when the socket reports a failure.
  virtual void on_socket_error(int /*number*/) {}

  ENetHost& host() const { return *host_; }
  std::span<ENetPeer> slots() const { return {host_->peers, host_->peerCount}; }
  EnetLink* link_in(const ENetPeer& peer) const { return links_[peer.incomingPeerID].get(); }
  bool has_links() const { return !by_id_.empty(); }
  // Frees the peer's slot at once, and sends it one unreliable disconnect.
  void drop(ENetPeer& peer);

 private:
  struct DestroyHost {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
  };

  bool filter_datagram(ByteSpan datagram, const ENetAddress& from);
  void drain(const Handler& handler);
  void dispatch(const ENetEvent& event, const Handler& handler);
  void update_peer(ENetPeer& peer, const Handler& handler);
  EnetLink& ensure_link(ENetPeer& peer);
  void remove_link(const ENetPeer& peer);
  EnetLink* open_link(PeerId id) const;

  std::vector<std::unique_ptr<EnetLink>> links_;  // by slot
  std::unordered_map<PeerId, EnetLink*> by_id_;
  std::unique_ptr<ENetHost, DestroyHost> host_;  // destroyed before the links, which count its packets
  PeerId last_id_ = 0;
  Time now_{};
};

}  // namespace sidelong
