#include <cerrno>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/net/name_lookup.hpp"
#include "shared/udp/enet_transport.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {
namespace {

constexpr Time connect_timeout = std::chrono::milliseconds(3500);
// One ICMP refusal is not enough: the server or its router may just be starting.
constexpr Time refusal_timeout = std::chrono::seconds(2);
constexpr int max_cookies = 3;

// One connection to a resolved address.
class EnetClient final : public EnetTransport {
 public:
  EnetClient(const ENetAddress& server, Time now) : EnetTransport(1), server_(server), requested_at_(now) {
    // Only a connected socket is told that the other machine refuses the port.
    if (enet_socket_connect(host().socket, &server_) != 0) {
      throw Error("cannot reach {}: {}; check the network", ipv4_text(server_.host), std::strerror(errno));
    }
    enet_host_connect(&host(), &server_, enet_channels, 0);
  }

  void poll(Time now, const Handler& handler) override {
    if (has_ended_) return EnetTransport::poll(now, [](const NetEvent&) {});
    EnetTransport::poll(now, [&](const NetEvent& event) {
      if (event.kind == NetEvent::Kind::connected) id_ = event.peer;
      if (event.kind == NetEvent::Kind::disconnected) has_ended_ = true;
      handler(event);
    });
    if (has_ended_) return;
    if (const std::optional<NetEvent> disconnect = check_failure(now)) {
      has_ended_ = true;
      drop(slots().front());
      handler(*disconnect);
    }
  }

  void close(PeerId peer, CloseCause cause) override {
    if (peer == id_) has_ended_ = true;
    EnetTransport::close(peer, cause);
  }

 private:
  bool on_connectionless(ByteSpan datagram, const ENetAddress& /*from*/) override {
    const std::optional<ChallengeReply> reply = read_layout<ChallengeReply>(datagram);
    const ENetPeer& peer = slots().front();
    if (reply && reply->magic == ChallengeReply::expected_magic && peer.state == ENET_PEER_STATE_CONNECTING &&
        reply->request == peer.connectID) {
      challenge_reply_ = reply;
    }
    return false;
  }

  void on_socket_error(int number) override { was_refused_ |= number == ECONNREFUSED; }

  // Handles refusals, challenges and the connect timeout. Returns the event if the connection has failed.
  std::optional<NetEvent> check_failure(Time now) {
    const auto disconnect = [this](CloseCause cause, const char* detail = "") {
      return NetEvent{.kind = NetEvent::Kind::disconnected, .peer = id_, .cause = cause, .detail = detail};
    };
    if (host().totalReceivedPackets > 0) refused_since_.reset();
    if (std::exchange(was_refused_, false)) {
      if (!refused_since_) refused_since_ = now;
      if (now - *refused_since_ >= refusal_timeout) return disconnect(CloseCause::gone);
    }
    if (id_ != 0) return std::nullopt;
    if (const std::optional<ChallengeReply> reply = std::exchange(challenge_reply_, {})) {
      if (reply->verdict == ChallengeReply::Verdict::no_room_for_address) {
        return disconnect(CloseCause::crowded, "the server takes no more connections from your address");
      }
      if (reply->verdict != ChallengeReply::Verdict::repeat_with_cookie)
        return disconnect(CloseCause::crowded);
      if (++cookies_ <= max_cookies) retry_with_cookie(reply->cookie, now);
    }
    if (now - requested_at_ >= connect_timeout) return disconnect(CloseCause::no_answer);
    return std::nullopt;
  }

  void retry_with_cookie(std::uint32_t cookie, Time now) {
    enet_peer_reset(&slots().front());
    drop(slots().front());
    enet_host_connect(&host(), &server_, enet_channels, cookie);
    flush();
    requested_at_ = now;
  }

  ENetAddress server_;
  Time requested_at_;
  PeerId id_ = 0;  // 0 until connected
  bool has_ended_ = false;
  std::optional<ChallengeReply> challenge_reply_;
  int cookies_ = 0;
  bool was_refused_ = false;
  std::optional<Time> refused_since_;
};

// Looks the host up, then connects to it.
class UdpClient final : public Transport {
 public:
  explicit UdpClient(const Address& server) : server_(server), lookup_(resolve_host(server.host)) {}

  void poll(Time now, const Handler& handler) override {
    try {
      if (lookup_.valid()) connect_once_found(now);
    } catch (const Error& error) {
      lookup_ = {};
      handler({.kind = NetEvent::Kind::disconnected, .cause = CloseCause::no_answer, .detail = error.what()});
    }
    if (client_) client_->poll(now, handler);
  }

  void send(PeerId peer, Channel channel, ByteSpan bytes) override {
    if (client_) client_->send(peer, channel, bytes);
  }

  void flush() override {
    if (client_) client_->flush();
  }

  void close(PeerId peer, CloseCause cause) override {
    if (client_) client_->close(peer, cause);
  }

  PeerInfo info(PeerId peer) const override { return client_ ? client_->info(peer) : PeerInfo{}; }

 private:
  void connect_once_found(Time now) {
    if (!first_poll_) first_poll_ = now;
    if (lookup_.wait_for(Time{}) == std::future_status::ready) {
      const Ipv4 found = lookup_.get();
      // The kernel sends 0.0.0.0 to loopback, and ENet would not recognise the answer's sender.
      const Ipv4 host = found == INADDR_ANY ? htonl(INADDR_LOOPBACK) : found;
      client_ = std::make_unique<EnetClient>(ENetAddress{host, server_.port}, now);
    } else if (now - *first_poll_ >= lookup_timeout) {
      throw Error("cannot find the host {}: the name server does not answer; check the network",
                  server_.host);
    }
  }

  Address server_;
  std::future<Ipv4> lookup_;
  std::optional<Time> first_poll_;
  std::unique_ptr<EnetClient> client_;
};

}  // namespace

std::unique_ptr<Transport> connect_udp(const Address& server) { return std::make_unique<UdpClient>(server); }

}  // namespace sidelong
