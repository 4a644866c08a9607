#pragma once

#include <memory>
#include <optional>

#include "client/session/net_stats_meter.hpp"
#include "client/session/session.hpp"
#include "shared/protocol/messages.hpp"

namespace sidelong {

// A session's connection to the server. It connects, reconnects after a drop, and records how it ended.
class ServerConnection {
 public:
  struct Listener {
    std::function<void()> connected;  // to a trusted server; time to join
    std::function<void(Channel, ByteSpan)> received;
  };

  ServerConnection(const SessionConfig& config, Time now);

  void poll(Time now, const Listener& listener);
  void send(const ClientMessage& message);
  void flush();
  void note_welcome();
  // Ends the connection. No `failure` means that the user has left.
  void end(std::optional<Failure> failure);

  bool is_welcome() const { return is_welcome_; }
  bool has_ended() const { return has_ended_; }
  bool has_ever_joined() const { return had_welcome_; }
  const std::optional<Failure>& failure() const { return failure_; }
  Time round_trip() const;
  NetStatsMeter& meter() { return meter_; }
  const NetStatsMeter& meter() const { return meter_; }

 private:
  void on_connected(PeerId peer, const Listener& listener);
  void on_disconnected(const NetEvent& event);

  const SessionConfig& config_;
  std::unique_ptr<Transport> transport_;
  std::optional<PeerId> peer_;
  std::optional<Digest> server_key_;
  Time now_;
  std::optional<Time> dropped_at_;
  std::optional<Time> reconnect_at_;
  Time connected_at_{};
  Time join_round_trip_{};
  bool is_welcome_ = false;
  bool had_welcome_ = false;
  bool has_ended_ = false;
  std::optional<Failure> failure_;
  NetStatsMeter meter_;
};

}  // namespace sidelong
