#pragma once

#include "server/http/web_socket.hpp"
#include "server/rtc/rtc.hpp"

namespace sidelong {

// The datagrams of one page. They go by its WebSocket or, while the page uses that, by its data channel. The
// WebSocket's text messages set the channel up: an offer, our answer, and the page's candidates.
class Browser {
 public:
  // `rtc` may be null.
  Browser(WebSocket socket, Rtc* rtc, Time now)
      : socket_(std::move(socket)), rtc_(rtc), heard_at_(now), sent_at_(now) {}

  const IpAddress& address() const { return socket_.client(); }
  bool has_data_channel() const { return channel_ != nullptr; }
  // Whether the WebSocket has closed, or carries no game.
  bool has_left(Time now) const;

  std::optional<Bytes> receive(Time now);
  void send(Bytes datagram, Time now);

 private:
  void signal(std::string_view text);

  WebSocket socket_;
  Rtc* rtc_;
  std::unique_ptr<DataChannel> channel_;
  bool was_heard_on_channel_ = false;  // the last datagram
  Time heard_at_;
  Time sent_at_;
  Time kept_alive_at_{};
};

}  // namespace sidelong
