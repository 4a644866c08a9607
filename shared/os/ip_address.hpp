#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace sidelong {

// An address of either family. An IPv4 one is held in its mapped form, ::ffff:a.b.c.d.
struct IpAddress {
  std::array<std::uint8_t, 16> bytes{};
  std::uint32_t zone = 0;  // the interface of a link-local address

  // `number` is in network byte order, like the result of `ipv4`.
  static IpAddress from_ipv4(std::uint32_t number);
  std::uint32_t ipv4() const;

  bool is_ipv4() const;
  bool is_any() const;  // 0.0.0.0 or ::
  bool is_loopback() const;
  bool is_link_local() const { return bytes[0] == 0xFE && (bytes[1] & 0xC0) == 0x80; }
  // False for addresses that only a home's or a provider's own network reaches, and for those of no machine.
  bool is_public() const;
  bool is_multicast() const { return bytes[0] == 0xFF; }
  // `range` is a numeric address, of which the first `bits` count.
  bool is_in(const char* range, int bits) const;

  // Returns the part that bans and limits go by: an IPv6 subscriber has a whole /64 to choose from.
  IpAddress network() const;

  bool operator==(const IpAddress&) const = default;
};

// Reads a numeric address, such as 192.168.1.20, 2001:db8::7 or fe80::7%eth0.
std::optional<IpAddress> parse_ip(const std::string& text);
std::string to_string(const IpAddress& address);

// These take any text, such as a PeerInfo's address. What is not numeric is its own network.
std::string network_of(const std::string& address);
bool is_loopback(const std::string& address);

}  // namespace sidelong
