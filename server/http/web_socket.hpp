#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/base/time.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {

// The server's end of one WebSocket. It closes when it is destroyed, or when the other end breaks a limit.
class WebSocket {
 public:
  static constexpr std::size_t max_message_bytes = 8 << 10;
  static constexpr int message_burst = 1000;

  struct Message {
    bool is_text = false;
    Bytes bytes;
  };

  class State;
  explicit WebSocket(std::shared_ptr<State> state) : state_(std::move(state)) {}
  WebSocket(WebSocket&&) = default;
  ~WebSocket();

  const IpAddress& client() const;
  bool is_open() const;

  std::optional<Message> receive();
  void send(Message message);

  // Whether what is sent now would wait behind much that has not arrived. It finds that out by pings, which
  // also keep proxies from closing the connection, so call it at least every few seconds.
  bool is_backed_up(Time now);
  // Does nothing if a ping is under way or has just been sent.
  void ping(Time now);

 private:
  std::shared_ptr<State> state_;
};

// Takes over the connections that an HttpServer has agreed to upgrade. They have no thread, and move only
// within `poll`, so a tick hands over no data and takes no lock. It must outlive them.
class WebSockets {
 public:
  struct Upgrade;

  WebSockets();
  ~WebSockets();

  // Any thread may call this.
  void add(Upgrade upgrade);

  std::vector<WebSocket> take_new();

  // Reads and writes what can be, without blocking.
  void poll();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
