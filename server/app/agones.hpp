#pragma once

#include <atomic>
#include <thread>

#include "server/app/log.hpp"
#include "server/run/server.hpp"

namespace sidelong {

// Reports to the Agones sidecar's REST API, on a thread of its own: ready at first, healthy while the game
// ticks, allocated once a player has come or made a room, and shutdown on destruction.
class AgonesReporter {
 public:
  static constexpr std::size_t default_empty_seconds = 120;

  // Takes the port from AGONES_SDK_HTTP_PORT. Throws Error if that is no port.
  AgonesReporter(Server& server, Time max_empty, Log log);

  // Whether the server is allocated and has been empty for too long, so that the program should end.
  bool is_finished() const { return is_finished_; }

 private:
  void run(const std::stop_token& stop);

  Server& server_;
  Time max_empty_;
  Log log_;
  Address sidecar_;
  std::atomic<bool> is_finished_ = false;
  std::jthread thread_;
};

}  // namespace sidelong
