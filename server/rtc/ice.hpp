#pragma once

#include <nice/agent.h>

#include "server/rtc/layer.hpp"
#include "server/rtc/sdp.hpp"
#include "shared/os/pipe.hpp"

namespace sidelong {

struct IceConfig {
  Owned<GMainContext, g_main_context_unref> context{g_main_context_new()};  // in which the agents run
  IpAddress bound;
  std::optional<Route> stun;
};

// Finds a UDP path to one browser, and carries packets over it.
class Ice {
 public:
  Ice(const IceConfig& config, const Offer& offer, PacketSink on_packet);
  Ice(const Ice&) = delete;
  Ice& operator=(const Ice&) = delete;
  ~Ice();

  bool has_gathered() const { return has_gathered_; }
  std::string answer(const Offer& offer, const std::string& own_fingerprint) const;
  void add_candidate(const Candidate& candidate);

  bool is_connected() const;
  void send(ByteSpan packet);

 private:
  GMainContext* context_;
  PacketSink on_packet_;
  Owned<NiceAgent, g_object_unref> agent_;
  guint stream_ = 0;
  int candidates_ = 0;
  bool has_gathered_ = false;
};

}  // namespace sidelong
