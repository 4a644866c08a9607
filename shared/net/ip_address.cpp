#include "shared/net/ip_address.hpp"

#include <algorithm>
#include <cstring>

#include <arpa/inet.h>
#include <net/if.h>

namespace sidelong {
namespace {

constexpr std::array<std::uint8_t, 12> mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t network_bytes = 8;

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
  return is_ipv4() ? bytes[mapped_prefix.size()] == IN_LOOPBACKNET
                   : std::ranges::equal(bytes, in6addr_loopback.s6_addr);
}

IpAddress IpAddress::network() const {
  if (is_ipv4() || is_loopback() || is_link_local()) return *this;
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
  address.zone = if_nametoindex(&text[percent + 1]);
  return address.zone != 0 ? std::optional(address) : std::nullopt;
}

std::string to_string(const IpAddress& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (address.is_ipv4())
    return inet_ntop(AF_INET, &address.bytes[mapped_prefix.size()], text.data(), text.size());
  const std::string digits = inet_ntop(AF_INET6, address.bytes.data(), text.data(), text.size());
  return address.zone != 0 && if_indextoname(address.zone, text.data()) ? digits + '%' + text.data() : digits;
}

std::string network_of(const std::string& address) {
  const std::optional<IpAddress> ip = parse_ip(address);
  if (!ip) return address;
  const bool is_whole = ip->is_ipv4() || ip->is_loopback() || ip->is_link_local();
  return is_whole ? to_string(*ip) : to_string(ip->network()) + "/64";
}

bool is_loopback(const std::string& address) {
  const std::optional<IpAddress> ip = parse_ip(address);
  return ip && ip->is_loopback();
}

}  // namespace sidelong
