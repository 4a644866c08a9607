#pragma once

#include "client/session/server_connection.hpp"

namespace sidelong {

// Asks a server for its listed rooms, again every few seconds.
class RoomSearch {
 public:
  // Only the connector, the server's label and `trusts` are used.
  explicit RoomSearch(SessionConfig config) : config_(std::move(config)) {}

  // Call it every frame.
  void update(Time now);

  // The latest answer, once there is one.
  const std::optional<RoomList>& list() const { return list_; }
  // Why the latest request got no answer.
  const std::optional<Failure>& failure() const { return failure_; }

 private:
  void receive(ByteSpan bytes);

  SessionConfig config_;
  std::optional<ServerConnection> connection_;
  Time asked_at_{};
  std::optional<RoomList> list_;
  std::optional<Failure> failure_;
};

}  // namespace sidelong
