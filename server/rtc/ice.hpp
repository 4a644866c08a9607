#pragma once

#include <map>
#include <memory>

#include "server/rtc/layer.hpp"
#include "server/rtc/sdp.hpp"
#include "server/rtc/stun.hpp"

namespace sidelong {

class Ice;

// The one UDP port of all browsers, which is read and written in batches. With a socket and a full ICE agent
// for each, a browser costs the server half as much again.
class IcePort {
 public:
  // Throws Error.
  IcePort(const IpAddress& bound, const std::optional<Route>& stun_server);
  IcePort(const IcePort&) = delete;
  IcePort& operator=(const IcePort&) = delete;
  ~IcePort() { flush(); }

  void poll(Time now);
  void flush() { pipe_->flush(); }

 private:
  friend Ice;
  using Sender = std::pair<std::array<std::uint8_t, 16>, std::uint16_t>;

  void receive_stun(ByteSpan packet, const Route& from);
  void send(const Route& to, ByteSpan packet);

  IpAddress bound_;
  std::uint16_t port_ = 0;
  std::unique_ptr<Pipe> pipe_;
  std::optional<Route> stun_server_;
  std::optional<BindingRequest> request_;  // while we wait for the STUN server
  int requests_left_ = 0;
  std::optional<Route> outside_;
  Time resend_at_{};
  std::map<std::string, Ice*, std::less<>> by_user_;
  std::map<Sender, Ice*> by_sender_;  // those that have passed a check
};

// Carries packets to and from one browser. As an ICE-lite agent, it leaves the search for a path to the
// browser, and uses the one that the browser last sent on.
class Ice {
 public:
  Ice(std::shared_ptr<IcePort> port, PacketSink on_packet);
  Ice(const Ice&) = delete;
  Ice& operator=(const Ice&) = delete;
  ~Ice();

  bool has_gathered() const { return !port_->request_; }
  std::string answer(const Offer& offer, const std::string& own_fingerprint) const;
  void add_candidate(const Candidate& candidate);
  bool is_connected() const { return route_.has_value(); }
  void send(ByteSpan packet);

 private:
  friend IcePort;

  std::shared_ptr<IcePort> port_;
  PacketSink on_packet_;
  std::string user_;
  std::string password_;
  std::vector<Route> candidates_;
  int openings_left_;
  int senders_ = 0;
  std::optional<Route> route_;
};

}  // namespace sidelong
