#pragma once

#include <cstring>

#include "shared/os/ip_address.hpp"
#include "shared/os/socket_headers.hpp"

namespace sidelong {

// An address and a port, as the socket calls take them.
union SocketAddress {
  sockaddr_in6 v6;
  sockaddr_in v4;
  sockaddr any;

  // An IPv6 socket takes an IPv4 address in its mapped form.
  static SocketAddress of(const IpAddress& ip, std::uint16_t port, int family) {
    SocketAddress address{};
    address.any.sa_family = family;
    address.v4.sin_port = htons(port);
    if (family == AF_INET) {
      address.v4.sin_addr.s_addr = ip.ipv4();
    } else {
      std::memcpy(&address.v6.sin6_addr, ip.bytes.data(), ip.bytes.size());
      address.v6.sin6_scope_id = ip.zone;
    }
    return address;
  }

  socklen_t size() const { return any.sa_family == AF_INET ? sizeof v4 : sizeof v6; }
  std::uint16_t port() const { return ntohs(v4.sin_port); }  // both families have it in the same place
};

inline int family_of(const IpAddress& ip) { return ip.is_ipv4() ? AF_INET : AF_INET6; }

inline IpAddress ip_of(const sockaddr& address) {
  if (address.sa_family == AF_INET)
    return IpAddress::from_ipv4(reinterpret_cast<const sockaddr_in&>(address).sin_addr.s_addr);
  const auto& v6 = reinterpret_cast<const sockaddr_in6&>(address);
  IpAddress ip{.zone = v6.sin6_scope_id};
  std::memcpy(ip.bytes.data(), &v6.sin6_addr, ip.bytes.size());
  return ip;
}

}  // namespace sidelong
