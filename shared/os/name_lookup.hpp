#pragma once

#include <algorithm>
#include <chrono>
#include <future>
#include <string>
#include <vector>

#include "shared/base/error.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {

inline constexpr std::chrono::seconds lookup_timeout{4};

// Resolves a host name on a detached thread, so neither the caller nor the program's exit waits for it.
// The future gives one address of each family that the host has, in the system's order of preference. It
// throws Error if there is no such host.
std::future<std::vector<IpAddress>> resolve_host(const std::string& host);

// Waits for one address of the host: its IPv4 one if it has both kinds, as 0.1.0 took it. Throws Error.
inline IpAddress resolve_to_one(const std::string& host) {
  std::future<std::vector<IpAddress>> lookup = resolve_host(host);
  if (lookup.wait_for(lookup_timeout) != std::future_status::ready)
    throw Error("cannot find the host {}: the name server does not answer; give a numeric address", host);
  return std::ranges::max(lookup.get(), {}, &IpAddress::is_ipv4);
}

}  // namespace sidelong
