#pragma once

#include <memory>

#include "server/rtc/sdp.hpp"
#include "shared/os/pipe.hpp"

// WebRTC, as far as one unordered, unreliable data channel to each browser needs it: SCTP over DTLS over ICE.
namespace sidelong {

class DataChannel {
 public:
  virtual ~DataChannel() = default;

  // Returns the answer to the offer, once, when our own addresses are known.
  virtual std::optional<std::string> take_answer() = 0;
  virtual void add_candidate(const Candidate& candidate) = 0;

  // Also runs the handshakes' timers, so call it every tick.
  virtual std::optional<Bytes> receive() = 0;
  // Until the channel has opened, and after it has broken, messages are lost.
  virtual void send(ByteSpan message) = 0;
};

// It has no thread, and must outlive its channels. usrsctp's state is global, so a process may use only one
// at a time.
class Rtc {
 public:
  virtual ~Rtc() = default;

  // Returns null if no port can be opened.
  virtual std::unique_ptr<DataChannel> answer(const Offer& offer) = 0;

  // Reads the socket and runs the timers, without blocking.
  virtual void poll(Time now) = 0;
  // Sends what the channels have queued.
  virtual void flush() = 0;
};

// Channels use only the address `bound`, unless that stands for all. Returns null if the build has left
// WebRTC out. Throws Error.
std::unique_ptr<Rtc> start_rtc(const IpAddress& bound, const std::optional<Route>& stun);

}  // namespace sidelong
