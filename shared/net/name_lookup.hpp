#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <string>

namespace sidelong {

// An IPv4 address in network byte order.
using Ipv4 = std::uint32_t;

inline constexpr std::chrono::seconds lookup_timeout{4};

// Resolves a host name on a detached thread, so neither the caller nor the program's exit waits for it.
// The future throws Error if there is no such host.
std::future<Ipv4> resolve_host(const std::string& host);

std::string ipv4_text(Ipv4 address);
bool is_loopback(Ipv4 address);

}  // namespace sidelong
