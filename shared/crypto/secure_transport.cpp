#include "shared/crypto/secure_transport.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "shared/net/close_code.hpp"
#include "shared/net/peer_map.hpp"
#include "shared/protocol/version.hpp"

namespace sidelong {
namespace {

constexpr Time handshake_timeout = std::chrono::seconds(8);
// Answering a hello takes about 0.2 ms. The limit keeps a burst of clients from making a tick late.
constexpr int max_hellos_per_poll = 8;
constexpr std::size_t max_hello = 1024;
constexpr std::size_t max_early_messages = 8;

std::string version_mismatch_text(const Version& ours, const Version& servers) {
  return fmt::format("the server runs Sidelong {} (protocol {}) and you have {} (protocol {}); {}",
                     servers.game, servers.protocol, ours.game, ours.protocol,
                     servers.protocol > ours.protocol ? "you must update" : "the host must update");
}

class SecureTransport final : public Transport {
 public:
  SecureTransport(std::unique_ptr<Transport> plain, Role role, const Identity& identity, Version version)
      : plain_(std::move(plain)), role_(role), identity_(identity), version_(std::move(version)) {}

  void poll(Time now, const Handler& handler) override {
    plain_->poll(now, [&](const NetEvent& event) {
      if (event.kind == NetEvent::Kind::connected) return start_handshake(event.peer, now);
      if (event.kind == NetEvent::Kind::disconnected) return on_disconnect(event, handler);
      if (const AuthenticatedPeer* known = authenticated_.find(event.peer))
        return open(event, *known->cipher, handler);
      if (const auto pending = pending_.find(event.peer); pending != pending_.end()) {
        on_handshake_message(event, pending->second, handler);
      }
    });
    update_pending(now, handler);
    // The caller knows of no peer yet, and may not flush.
    if (std::exchange(needs_flush_, false)) plain_->flush();
  }

  void send(PeerId peer, Channel channel, ByteSpan bytes) override {
    send_sealed(peer, channel, static_cast<Cipher::Lane>(channel), bytes);
  }

  void flush() override { plain_->flush(); }

  void close(PeerId peer, CloseCause cause) override {
    send_sealed(peer, Channel::reliable, Cipher::Lane::goodbye, std::array{code_of(cause)});
    if (authenticated_.erase(peer)) plain_->close(peer, cause);
  }

  PeerInfo info(PeerId peer) const override {
    const AuthenticatedPeer* found = authenticated_.find(peer);
    if (!found) return {};
    PeerInfo info = plain_->info(peer);
    info.key = found->key;
    return info;
  }

 private:
  struct PendingPeer {
    Time since{};
    Bytes unanswered_hello;
    std::optional<Handshake> handshake;
    std::unique_ptr<Cipher> cipher;  // once both hellos are known
    std::vector<Bytes> early_bulk;   // bulk messages that overtook the proof
  };
  struct AuthenticatedPeer {
    Digest key{};
    std::unique_ptr<Cipher> cipher;
  };

  void start_handshake(PeerId peer, Time now) {
    PendingPeer& pending = pending_[peer];
    pending.since = now;
    if (role_ == Role::client) send_handshake(peer, pending.handshake.emplace(role_, version_).hello());
  }

  void on_handshake_message(const NetEvent& event, PendingPeer& pending, const Handler& handler) {
    if (event.channel == Channel::unreliable) return;
    if (event.channel == Channel::bulk) {
      if (pending.early_bulk.size() == max_early_messages)
        return reject(event.peer, CloseCause::broken, handler);
      pending.early_bulk.emplace_back(event.bytes.begin(), event.bytes.end());
    } else if (pending.cipher) {
      on_proof(event.peer, pending, event.bytes, handler);
    } else if (event.bytes.empty() || event.bytes.size() > max_hello || !pending.unanswered_hello.empty()) {
      reject(event.peer, CloseCause::broken, handler);
    } else if (role_ == Role::client) {
      on_hello(event.peer, pending, event.bytes, handler);
    } else {
      pending.unanswered_hello.assign(event.bytes.begin(), event.bytes.end());
    }
  }

  void update_pending(Time now, const Handler& handler) {
    int answers_left = max_hellos_per_poll;
    for (auto next = pending_.begin(); next != pending_.end();) {
      auto& [peer, pending] = *next++;  // the entry may be erased below
      if (now - pending.since > handshake_timeout) {
        reject(peer, CloseCause::no_answer, handler);
      } else if (!pending.unanswered_hello.empty() && answers_left > 0) {
        --answers_left;
        on_hello(peer, pending, std::exchange(pending.unanswered_hello, {}), handler);
      }
    }
  }

  void on_hello(PeerId peer, PendingPeer& pending, ByteSpan hello, const Handler& handler) {
    const std::optional<Version> theirs = version_in_hello(hello);
    if (!theirs) return reject(peer, CloseCause::broken, handler, "that is not a Sidelong server");
    if (role_ == Role::server) send_handshake(peer, pending.handshake.emplace(role_, version_).hello());
    if (theirs->protocol != version_.protocol) {
      return reject(peer, CloseCause::other_version, handler, version_mismatch_text(version_, *theirs));
    }
    pending.cipher = pending.handshake->agree(hello);
    if (!pending.cipher) return reject(peer, CloseCause::broken, handler);
    if (role_ == Role::server) send_handshake(peer, pending.handshake->prove(identity_, *pending.cipher));
  }

  void on_proof(PeerId peer, PendingPeer& pending, ByteSpan proof, const Handler& handler) {
    const std::optional<Digest> key = pending.handshake->check(proof, *pending.cipher);
    if (!key)
      return reject(peer, CloseCause::broken, handler, "the server did not prove that it holds its key");
    if (role_ == Role::client) send_handshake(peer, pending.handshake->prove(identity_, *pending.cipher));
    Cipher& cipher = *pending.cipher;
    authenticated_.set(peer, {*key, std::move(pending.cipher)});
    const std::vector<Bytes> early_bulk = std::move(pending.early_bulk);
    pending_.erase(peer);
    handler({.kind = NetEvent::Kind::connected, .peer = peer});
    for (const Bytes& sealed : early_bulk) {
      if (authenticated_.find(peer))
        open({.peer = peer, .channel = Channel::bulk, .bytes = sealed}, cipher, handler);
    }
  }

  // Closes a connection during its handshake. On a server, the caller gets no event for it.
  void reject(PeerId peer, CloseCause cause, const Handler& handler, const std::string& detail = {}) {
    pending_.erase(peer);
    plain_->close(peer, cause);
    needs_flush_ = true;
    if (role_ == Role::server) return;
    handler({.kind = NetEvent::Kind::disconnected, .peer = peer, .cause = cause, .detail = detail});
  }

  void open(const NetEvent& event, Cipher& cipher, const Handler& handler) {
    const Cipher::Verdict verdict =
        cipher.open(static_cast<Cipher::Lane>(event.channel), event.bytes, opened_);
    if (verdict == Cipher::Verdict::dropped) {
      if (event.channel == Channel::reliable &&
          cipher.open(Cipher::Lane::goodbye, event.bytes, opened_) == Cipher::Verdict::fresh &&
          !opened_.empty()) {
        disconnect(event.peer, cause_of_code(opened_.front()), handler);
      }
    } else if (verdict == Cipher::Verdict::fresh_after_gap && event.channel != Channel::unreliable) {
      disconnect(event.peer, CloseCause::lost, handler);  // a forgery took a real message's place
    } else {
      handler({.peer = event.peer, .channel = event.channel, .bytes = opened_});
    }
  }

  void disconnect(PeerId peer, CloseCause cause, const Handler& handler) {
    authenticated_.erase(peer);
    plain_->close(peer, cause);
    handler({.kind = NetEvent::Kind::disconnected, .peer = peer, .cause = cause});
  }

  void on_disconnect(NetEvent event, const Handler& handler) {
    pending_.erase(event.peer);
    if (authenticated_.erase(event.peer)) {
      // This disconnect is not authenticated, so it counts as a drop and the seats are held.
      if (event.cause != CloseCause::gone) event.cause = CloseCause::lost;
    } else if (role_ == Role::server) {
      return;
    } else if (event.cause == CloseCause::lost) {
      event.cause = CloseCause::no_answer;
    }
    handler(event);
  }

  void send_handshake(PeerId peer, ByteSpan bytes) {
    plain_->send(peer, Channel::reliable, bytes);
    needs_flush_ = true;
  }

  void send_sealed(PeerId peer, Channel channel, Cipher::Lane lane, ByteSpan bytes) {
    const AuthenticatedPeer* found = authenticated_.find(peer);
    if (!found) return;
    found->cipher->seal(lane, bytes, sealed_);
    plain_->send(peer, channel, sealed_);
  }

  std::unique_ptr<Transport> plain_;
  Role role_;
  Identity identity_;
  Version version_;
  std::map<PeerId, PendingPeer> pending_;  // oldest first
  PeerMap<AuthenticatedPeer> authenticated_;
  bool needs_flush_ = false;
  Bytes sealed_;
  Bytes opened_;
};

}  // namespace

Version this_version() { return {protocol_version, SIDELONG_VERSION}; }

std::unique_ptr<Transport> make_secure(std::unique_ptr<Transport> plain, Role role, const Identity& identity,
                                       Version version) {
  return std::make_unique<SecureTransport>(std::move(plain), role, identity, std::move(version));
}

}  // namespace sidelong
