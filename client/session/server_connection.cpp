#include "client/session/server_connection.hpp"

#include "client/session/failures.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

constexpr std::chrono::milliseconds reconnect_delay{250};
constexpr std::chrono::seconds welcome_timeout{15};

}  // namespace

ServerConnection::ServerConnection(const SessionConfig& config, Time now)
    : config_(config), transport_(config.connector()), now_(now) {}

void ServerConnection::poll(Time now, const Listener& listener) {
  now_ = now;
  if (reconnect_at_ && now >= *reconnect_at_ && !has_ended_) {
    reconnect_at_.reset();
    transport_ = config_.connector();
  }
  // The transport is polled even after the end, so that the Leave message gets through.
  transport_->poll(now, [&](const NetEvent& event) {
    if (has_ended_) return;
    meter_.note_received(event.bytes.size());
    if (event.kind == NetEvent::Kind::connected) on_connected(event.peer, listener);
    if (event.kind == NetEvent::Kind::message) listener.received(event.channel, event.bytes);
    if (event.kind == NetEvent::Kind::disconnected) on_disconnected(event);
  });
  if (peer_ && !is_welcome_ && now - connected_at_ > welcome_timeout) {
    end(failure_from({.cause = CloseCause::no_answer}, config_.server_label, had_welcome_));
  }
  meter_.update(now, round_trip());
}

void ServerConnection::on_connected(PeerId peer, const Listener& listener) {
  peer_ = peer;
  connected_at_ = now_;
  const Digest key = transport_->info(peer).key;
  if (key != server_key_ && config_.trusts && !config_.trusts(key)) {
    return end(
        Failure{Failure::Kind::key_changed,
                fmt::format("the key of {} has changed: it was set up anew, or somebody is posing as it",
                            config_.server_label)});
  }
  server_key_ = key;
  listener.connected();
}

void ServerConnection::on_disconnected(const NetEvent& event) {
  peer_.reset();
  is_welcome_ = false;
  dropped_at_ = dropped_at_.value_or(now_);
  const bool is_silence = event.cause == CloseCause::lost || event.cause == CloseCause::no_answer;
  // A server that has not yet noticed the drop may still count the old connection.
  const bool is_transient = is_silence || event.cause == CloseCause::crowded;
  if (had_welcome_ && is_transient && now_ - *dropped_at_ < config_.reconnect_for) {
    reconnect_at_ = now_ + reconnect_delay;
  } else {
    end(failure_from(event, config_.server_label, had_welcome_));
  }
}

void ServerConnection::send(const ClientMessage& message) {
  if (!peer_) return;
  const Bytes bytes = encode(message);
  meter_.note_sent(bytes.size());
  transport_->send(*peer_, std::holds_alternative<Inputs>(message) ? Channel::unreliable : Channel::reliable,
                   bytes);
}

void ServerConnection::flush() { transport_->flush(); }

void ServerConnection::note_welcome() {
  is_welcome_ = had_welcome_ = true;
  join_round_trip_ = now_ - connected_at_;
  dropped_at_.reset();
}

void ServerConnection::end(std::optional<Failure> failure) {
  if (has_ended_) return;
  if (is_welcome_) send(Leave{});
  if (peer_) transport_->close(*peer_, CloseCause::closed);
  peer_.reset();
  is_welcome_ = false;
  has_ended_ = true;
  failure_ = std::move(failure);
}

// ENet starts from a guess of half a second and takes a while to forget it.
Time ServerConnection::round_trip() const {
  if (!is_welcome_) return {};
  const bool is_young = now_ - connected_at_ < std::chrono::seconds(5);
  const Time measured = transport_->info(*peer_).round_trip;
  return is_young ? std::min(measured, join_round_trip_) : measured;
}

}  // namespace sidelong
