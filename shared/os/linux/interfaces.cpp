#include "shared/os/interfaces.hpp"

#include <algorithm>
#include <memory>

#include <ifaddrs.h>

#include "shared/os/desktop/socket_address.hpp"

namespace sidelong {
namespace {

std::optional<IpAddress> everybody_on(const ifaddrs& interface, const IpAddress& address) {
  if (address.is_loopback()) return address;
  if (address.is_ipv4() && (interface.ifa_flags & IFF_BROADCAST))
    return IpAddress::from_ipv4(address.ipv4() | ~ip_of(*interface.ifa_netmask).ipv4());
  if (address.is_link_local() && (interface.ifa_flags & IFF_MULTICAST))
    return IpAddress{parse_ip("ff02::1")->bytes, address.zone};
  return std::nullopt;
}

}  // namespace

std::vector<Interface> working_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owned(first, freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* one = first; one; one = one->ifa_next) {
    const int family = one->ifa_addr ? one->ifa_addr->sa_family : AF_UNSPEC;
    if ((family != AF_INET && family != AF_INET6) || !(one->ifa_flags & IFF_RUNNING)) continue;
    const IpAddress address = ip_of(*one->ifa_addr);
    interfaces.push_back({address, everybody_on(*one, address)});
  }
  std::ranges::stable_partition(interfaces, [](const Interface& one) { return one.address.is_ipv4(); });
  return interfaces;
}

}  // namespace sidelong
