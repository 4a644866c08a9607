#pragma once

#include <unordered_map>
#include <vector>

#include "shared/net/fixed_layout.hpp"
#include "shared/udp/enet_link.hpp"

namespace sidelong {

// The largest UDP payload that we send: IPv6's minimum MTU, less the IPv6 and UDP headers. ENet never probes
// the path, and VPNs drop its default of 1,400.
inline constexpr std::uint32_t enet_mtu = 1280 - 40 - 8;

// A server's answer to a request to connect for which it has set nothing aside. It is smaller than the
// request.
struct ChallengeReply {
  enum class Verdict : std::uint8_t { repeat_with_cookie, no_room, no_room_for_address };
  static constexpr std::string_view expected_mark = "\xFF\xFFSLgate";

  FixedText<8> mark = expected_mark;
  Verdict verdict = Verdict::repeat_with_cookie;
  // ENet's random connect id, so that only a listener on the path can forge a reply.
  BigEndian<std::uint32_t> request;
  BigEndian<std::uint32_t> cookie;
};

// What a UDP server and a UDP client have in common.
class EnetTransport : public Transport {
 public:
  ~EnetTransport() override;

  void poll(Time now, const Handler& handler) override;
  void send(PeerId peer, Channel channel, ByteSpan bytes) override;
  void flush() override;
  void close(PeerId peer, CloseCause cause) override;
  PeerInfo info(PeerId peer) const override;

 protected:
  // Throws Error if there is no socket to be had.
  explicit EnetTransport(std::size_t slots);

  // Sees each datagram that belongs to no connection, and says whether ENet may have it.
  virtual bool lets_in(ByteSpan datagram, const ENetAddress& from) = 0;
  // Gets errno when the socket reports a failure.
  virtual void on_socket_error(int /*number*/) {}

  ENetHost& host() const { return *host_; }
  std::span<ENetPeer> slots() const { return {host_->peers, host_->peerCount}; }
  EnetLink* link_in(const ENetPeer& peer) const { return links_[peer.incomingPeerID].get(); }
  bool has_links() const { return !by_id_.empty(); }
  // Frees the slot at once, and tells the other side if one datagram can.
  void drop(ENetPeer& peer);

 private:
  struct DestroyHost {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
  };

  bool screen(ByteSpan datagram, const ENetAddress& from);
  void drain(const Handler& handler);
  void hand_over(const ENetEvent& event, const Handler& handler);
  void tend(ENetPeer& peer, const Handler& handler);
  EnetLink& adopt(ENetPeer& peer);
  void forget(const ENetPeer& peer);
  EnetLink* open_link(PeerId id) const;

  std::vector<std::unique_ptr<EnetLink>> links_;  // by slot
  std::unordered_map<PeerId, EnetLink*> by_id_;
  std::unique_ptr<ENetHost, DestroyHost> host_;  // goes before the links, which count its packets
  PeerId last_id_ = 0;
  Time now_{};
};

}  // namespace sidelong
