#pragma once

#include <chrono>
#include <future>
#include <string>
#include <vector>

#include "shared/net/ip_address.hpp"

namespace sidelong {

inline constexpr std::chrono::seconds lookup_timeout{4};

// Resolves a host name on a detached thread, so neither the caller nor the program's exit waits for it.
// The future gives one address of each family that the host has, in the system's order of preference. It
// throws Error if there is no such host.
std::future<std::vector<IpAddress>> resolve_host(const std::string& host);

}  // namespace sidelong
