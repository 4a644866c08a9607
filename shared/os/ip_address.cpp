#include "shared/os/ip_address.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "shared/os/socket_headers.hpp"

namespace sidelong {
namespace {

constexpr std::array<std::uint8_t, 12> mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t network_bytes = 8;

bool is_whole_network(const IpAddress& ip) { return ip.is_ipv4() || ip.is_loopback() || ip.is_link_local(); }

}  // namespace

IpAddress IpAddress::from_ipv4(std::uint32_t number) {
  IpAddress address;
  std::ranges::copy(mapped_prefix, address.bytes.begin());
  std::memcpy(&address.bytes[mapped_prefix.size()], &number, sizeof number);
  return address;
}

std::uint32_t IpAddress::ipv4() const {
  std::uint32_t number = 0;
  std::memcpy(&number, &bytes[mapped_prefix.size()], sizeof number);
  return number;
}

bool IpAddress::is_ipv4() const {
  return std::equal(mapped_prefix.begin(), mapped_prefix.end(), bytes.begin());
}

bool IpAddress::is_any() const { return is_ipv4() ? ipv4() == 0 : *this == IpAddress{}; }

bool IpAddress::is_loopback() const {
  return is_ipv4() ? bytes[mapped_prefix.size()] == 127 : std::ranges::equal(bytes, in6addr_loopback.s6_addr);
}

bool IpAddress::is_in(const char* range, int bits) const {
  const IpAddress first = *parse_ip(range);
  if (first.is_ipv4()) bits += 8 * mapped_prefix.size();
  for (int bit = 0; bit < bits; ++bit) {
    if ((bytes[bit / 8] ^ first.bytes[bit / 8]) & (0x80 >> bit % 8)) return false;
  }
  return true;
}

bool IpAddress::is_public() const {
  // After the private ranges come carrier-grade NAT and DS-Lite, with which a provider shares one address.
  constexpr auto reserved = std::to_array<std::pair<const char*, int>>({{"10.0.0.0", 8},
                                                                        {"172.16.0.0", 12},
                                                                        {"192.168.0.0", 16},
                                                                        {"100.64.0.0", 10},
                                                                        {"192.0.0.0", 24},
                                                                        {"0.0.0.0", 8},
                                                                        {"127.0.0.0", 8},
                                                                        {"169.254.0.0", 16},
                                                                        {"224.0.0.0", 3}});
  if (!is_ipv4()) return is_in("2000::", 3);
  return std::ranges::none_of(reserved, [&](const auto& range) { return is_in(range.first, range.second); });
}

IpAddress IpAddress::network() const {
  if (is_whole_network(*this)) return *this;
  IpAddress prefix;
  std::copy_n(bytes.begin(), network_bytes, prefix.bytes.begin());
  return prefix;
}

std::optional<IpAddress> parse_ip(const std::string& text) {
  if (in_addr number{}; inet_pton(AF_INET, text.c_str(), &number) == 1)
    return IpAddress::from_ipv4(number.s_addr);
  const std::size_t percent = text.find('%');
  IpAddress address;
  if (inet_pton(AF_INET6, text.substr(0, percent).c_str(), address.bytes.data()) != 1) return std::nullopt;
  if (percent == std::string::npos) return address;
  // Windows shows its users an interface's number, not its name.
  const char* const end = text.data() + text.size();
  if (std::from_chars(&text[percent + 1], end, address.zone).ptr != end)
    address.zone = if_nametoindex(&text[percent + 1]);
  return address.zone != 0 ? std::optional(address) : std::nullopt;
}

std::string to_string(const IpAddress& address) {
  std::array<char, 257> text{};  // enough for an interface's name on Windows
  if (address.is_ipv4())
    return inet_ntop(AF_INET, &address.bytes[mapped_prefix.size()], text.data(), text.size());
  const std::string digits = inet_ntop(AF_INET6, address.bytes.data(), text.data(), text.size());
  return address.zone != 0 && if_indextoname(address.zone, text.data()) ? digits + '%' + text.data() : digits;
}

std::string network_of(const std::string& address) {
  const std::optional<IpAddress> ip = parse_ip(address);
  if (!ip) return address;
  return to_string(ip->network()) + (is_whole_network(*ip) ? "" : "/64");
}

bool is_loopback(const std::string& address) {
  const std::optional<IpAddress> ip = parse_ip(address);
  return ip && ip->is_loopback();
}

}  // namespace sidelong
