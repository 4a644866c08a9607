#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sidelong {

struct Address {
  std::string host;  // a name or an IPv4 address
  std::uint16_t port = 0;

  bool operator==(const Address&) const = default;
};

// Reads HOST[:PORT] as typed or pasted, and looks nothing up. Throws Error, also for IPv6.
// Port 0 is accepted only if `default_port` is 0.
Address parse_address(std::string_view text, std::uint16_t default_port);

// Formats the address as HOST:PORT.
std::string to_string(const Address& address);

}  // namespace sidelong
