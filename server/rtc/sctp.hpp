#pragma once

#include <usrsctp.h>

#include "server/rtc/layer.hpp"
#include "shared/base/time.hpp"

namespace sidelong {

// One SCTP association, whose stream 0 is the data channel. The page agrees on that without asking.
class Sctp {
 public:
  Sctp(PacketSink to_wire, PacketSink on_message);
  Sctp(const Sctp&) = delete;
  Sctp& operator=(const Sctp&) = delete;
  ~Sctp();

  void receive(ByteSpan packet);
  // Sends it once, in no order.
  void send(ByteSpan message);

  // Runs the timers of all associations.
  static void advance(Time now);

 private:
  static void start_library();

  PacketSink to_wire_;
  PacketSink on_message_;
  struct socket* socket_ = nullptr;
};

}  // namespace sidelong
