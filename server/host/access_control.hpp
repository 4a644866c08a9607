#pragma once

#include <optional>
#include <set>
#include <string>

#include "server/host/host_config.hpp"
#include "server/records/records.hpp"
#include "shared/base/rate_limiter.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace sidelong {

// Decides who may come in: bans, the password, and how often it may be guessed.
class AccessControl {
 public:
  AccessControl(const HostConfig& config, const Records& records) : config_(config), records_(records) {}

  bool is_admin(const Digest& key) const;
  // Returns why the client is refused, or nothing if it may join.
  std::optional<DisconnectNotice> refusal(const PeerInfo& peer, const std::string& password, Time now);
  // Keeps this key and network out of this room only.
  void bar(const Digest& key, const std::string& network);

 private:
  const HostConfig& config_;
  const Records& records_;
  RateLimitsByNetwork guesses_{{std::chrono::seconds(10), 5}};
  std::set<std::string> barred_;  // keys in hex, and networks
};

}  // namespace sidelong
