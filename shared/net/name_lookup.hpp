#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <string>

namespace sidelong {

// In network byte order.
using Ipv4 = std::uint32_t;

inline constexpr std::chrono::seconds lookup_timeout{4};

// Returns at once. The lookup runs on a thread that nothing waits for, not even the program's end.
// The future throws Error if there is no such host.
std::future<Ipv4> look_up(const std::string& host);

std::string ipv4_text(Ipv4 address);
bool is_loopback(Ipv4 address);

}  // namespace sidelong
