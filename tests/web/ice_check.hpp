#pragma once

#include <stun/usages/ice.h>

#include "server/rtc/stun.hpp"

namespace sidelong {

// Returns a connectivity check as a browser sends it.
inline Bytes ice_check(const std::string& user, const std::string& password) {
  StunAgent agent;
  stun_agent_init(&agent, STUN_ALL_KNOWN_ATTRIBUTES, STUN_COMPATIBILITY_RFC5389,
                  static_cast<StunAgentUsageFlags>(STUN_AGENT_USAGE_SHORT_TERM_CREDENTIALS |
                                                   STUN_AGENT_USAGE_USE_FINGERPRINT));
  const std::string name = user + ":abcd";
  StunMessage message;
  Bytes bytes(500);
  bytes.resize(stun_usage_ice_conncheck_create(&agent, &message, bytes.data(), bytes.size(),
                                               bytes_of(name).data(), name.size(), bytes_of(password).data(),
                                               password.size(), true, true, 1, 1, nullptr,
                                               STUN_USAGE_ICE_COMPATIBILITY_RFC5245));
  return bytes;
}

}  // namespace sidelong
