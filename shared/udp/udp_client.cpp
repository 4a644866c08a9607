#include <list>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/os/name_lookup.hpp"
#include "shared/os/udp_pipe.hpp"
#include "shared/udp/enet_transport.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {
namespace {

constexpr Time connect_timeout = std::chrono::milliseconds(3500);
// One ICMP refusal is not enough: the server or its router may just be starting.
constexpr Time refusal_timeout = std::chrono::seconds(2);
constexpr int max_retries = 6;
// How long a host's preferred address has to itself, before its other family is tried too (RFC 8305).
constexpr Time head_start = std::chrono::milliseconds(250);

// One connection to a resolved address.
class EnetClient final : public EnetTransport {
 public:
  EnetClient(std::unique_ptr<Pipe> to_server, const Route& server, Time now)
      : EnetTransport(std::move(to_server), 1) {
    route_of(slots().front()) = server;
    request_connection(now);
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
      flush();
      handler(*disconnect);
    }
  }

  void close(PeerId peer, CloseCause cause) override {
    if (peer == id_) has_ended_ = true;
    EnetTransport::close(peer, cause);
  }

 private:
  const ENetPeer* on_connectionless(const Pipe::Datagram& datagram) override {
    const std::optional<ChallengeReply> reply = read_layout<ChallengeReply>(datagram.bytes);
    const ENetPeer& peer = slots().front();
    if (reply && reply->magic == ChallengeReply::expected_magic && peer.state == ENET_PEER_STATE_CONNECTING &&
        reply->request == peer.connectID) {
      challenge_reply_ = reply;
    }
    return nullptr;
  }

  // Handles refusals, challenges and the connect timeout. Returns the event if the connection has failed.
  std::optional<NetEvent> check_failure(Time now) {
    const auto disconnect = [this](CloseCause cause, const char* detail = "") {
      return NetEvent{.kind = NetEvent::Kind::disconnected, .peer = id_, .cause = cause, .detail = detail};
    };
    if (has_heard()) refused_since_.reset();
    if (pipe().take_refusal()) {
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
      cookie_ = reply->cookie;
      retry(now);
    } else if (slots().front().state == ENET_PEER_STATE_DISCONNECTED) {
      retry(now);  // the server was still saying goodbye to the last socket that had our port
    }
    if (now - requested_at_ >= connect_timeout) return disconnect(CloseCause::no_answer);
    return std::nullopt;
  }

  void retry(Time now) {
    if (++retries_ > max_retries) return;
    enet_peer_reset(&slots().front());
    drop(slots().front());
    request_connection(now);
    flush();
  }

  void request_connection(Time now) {
    const ENetAddress server = handle_of(slots().front());
    enet_host_connect(&host(), &server, enet_channels, cookie_);
    requested_at_ = now;
  }

  Time requested_at_{};
  PeerId id_ = 0;  // 0 until connected
  bool has_ended_ = false;
  std::optional<ChallengeReply> challenge_reply_;
  std::uint32_t cookie_ = 0;
  int retries_ = 0;

  std::optional<Time> refused_since_;
};

// Looks the host up, tries its addresses, and keeps the first that connects.
class UdpClient final : public Transport {
 public:
  explicit UdpClient(const Address& server) : server_(server), lookup_(resolve_host(server.host)) {}

  void poll(Time now, const Handler& handler) override {
    if (client_) return client_->poll(now, handler);
    if (has_failed_) return;
    try {
      if (lookup_.valid() && !finish_lookup(now)) return;
      if (!untried_.empty() && (attempts_.empty() || now - tried_at_ >= head_start)) try_next_address(now);
    } catch (const Error& error) {
      lookup_ = {};
      note_failure(
          {.kind = NetEvent::Kind::disconnected, .cause = CloseCause::no_answer, .detail = error.what()});
    }
    poll_attempts(now, handler);
    has_failed_ = !client_ && attempts_.empty() && untried_.empty();
    if (has_failed_) handler(*failure_);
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
  bool finish_lookup(Time now) {
    if (!first_poll_) first_poll_ = now;
    if (lookup_.wait_for(Time{}) == std::future_status::ready) {
      untried_ = lookup_.get();
    } else if (now - *first_poll_ >= lookup_timeout) {
      throw Error("cannot find the host {}: the name server does not answer; check the network",
                  server_.host);
    }
    return !lookup_.valid();
  }

  void try_next_address(Time now) {
    Route route{untried_.front(), server_.port};
    untried_.erase(untried_.begin());
    tried_at_ = now;
    // The kernel sends these to loopback, and we would not recognise the answer's sender.
    if (route.address.is_any()) route.address = *parse_ip(route.address.is_ipv4() ? "127.0.0.1" : "::1");
    attempts_.push_back(std::make_unique<EnetClient>(connect_udp_pipe(route), route, now));
  }

  void poll_attempts(Time now, const Handler& handler) {
    for (auto attempt = attempts_.begin(); attempt != attempts_.end() && !client_;) {
      bool has_ended = false;
      (*attempt)->poll(now, [&](const NetEvent& event) {
        if (event.kind == NetEvent::Kind::connected) client_ = std::move(*attempt);
        if (client_) return handler(event);
        has_ended = true;
        note_failure(event);
      });
      attempt = has_ended ? attempts_.erase(attempt) : std::next(attempt);
    }
    if (client_) attempts_.clear();
  }

  // A server's refusal says more than another address's silence, and silence more than having no route.
  void note_failure(const NetEvent& event) {
    const bool says_more = event.cause == CloseCause::crowded || event.detail.empty();
    if (!failure_ || (failure_->cause != CloseCause::crowded && says_more)) failure_ = event;
  }

  Address server_;
  std::future<std::vector<IpAddress>> lookup_;
  std::optional<Time> first_poll_;
  std::vector<IpAddress> untried_;
  Time tried_at_{};
  std::list<std::unique_ptr<EnetClient>> attempts_;
  std::unique_ptr<EnetClient> client_;  // the attempt that connected
  std::optional<NetEvent> failure_;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<Transport> connect_udp(const Address& server) { return std::make_unique<UdpClient>(server); }

std::unique_ptr<Transport> connect_over(std::unique_ptr<Pipe> pipe, const Route& server, Time now) {
  return std::make_unique<EnetClient>(std::move(pipe), server, now);
}

}  // namespace sidelong
