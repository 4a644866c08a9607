#include "shared/os/interfaces.hpp"

#include <algorithm>

#include "shared/os/desktop/socket_address.hpp"

namespace sidelong {
namespace {

std::optional<IpAddress> everybody_on(const IpAddress& address, int prefix_bits) {
  if (address.is_loopback()) return address;
  if (address.is_ipv4() && prefix_bits < 31)
    return IpAddress::from_ipv4(address.ipv4() | htonl(~0U >> prefix_bits));
  if (address.is_link_local()) return IpAddress{parse_ip("ff02::1")->bytes, address.zone};
  return std::nullopt;
}

}  // namespace

std::vector<Interface> working_interfaces() {
  constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  // The list's text and addresses go in the same storage, which is enough for hundreds of adapters.
  std::vector<IP_ADAPTER_ADDRESSES> storage(1024);
  ULONG size = std::span(storage).size_bytes();
  if (GetAdaptersAddresses(AF_UNSPEC, flags, nullptr, storage.data(), &size) != NO_ERROR) return {};
  std::vector<Interface> interfaces;
  for (const IP_ADAPTER_ADDRESSES* adapter = storage.data(); adapter; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp && adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* one = adapter->FirstUnicastAddress; one; one = one->Next) {
      const IpAddress address = ip_of(*one->Address.lpSockaddr);
      interfaces.push_back({address, everybody_on(address, one->OnLinkPrefixLength)});
    }
  }
  std::ranges::stable_partition(interfaces, [](const Interface& one) { return one.address.is_ipv4(); });
  return interfaces;
}

}  // namespace sidelong
