#include "shared/os/interfaces.hpp"

#include <algorithm>
#include <memory>

#include <ifaddrs.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include "shared/os/linux/socket_address.hpp"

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

// Returns how long the last datagram read had waited in the socket.
Time time_in_queue(int socket) {
  timeval arrived{};
  if (ioctl(socket, SIOCGSTAMP, &arrived) != 0) return {};
  const auto waited = std::chrono::system_clock::now().time_since_epoch() -
                      std::chrono::seconds(arrived.tv_sec) - Time(arrived.tv_usec);
  return std::chrono::duration_cast<Time>(waited);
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

BroadcastSocket::BroadcastSocket(bool is_ipv4)
    : socket_(socket(is_ipv4 ? AF_INET : AF_INET6, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  const int on = 1;
  setsockopt(socket_.get(), SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
  time_in_queue(socket_.get());  // the first call turns the kernel's time stamps on
}

void BroadcastSocket::send(const Route& to, ByteSpan datagram) const {
  const SocketAddress address = SocketAddress::of(to.address, to.port, family_of(to.address));
  sendto(socket_.get(), datagram.data(), datagram.size(), 0, &address.any, address.size());
}

std::optional<BroadcastSocket::Reply> BroadcastSocket::receive() const {
  Bytes datagram(Pipe::max_datagram);
  SocketAddress from{};
  socklen_t from_size = sizeof from;
  const ssize_t size = recvfrom(socket_.get(), datagram.data(), datagram.size(), 0, &from.any, &from_size);
  if (size < 0) return std::nullopt;
  datagram.resize(size);
  return Reply{{ip_of(from.any), from.port()}, std::move(datagram), time_in_queue(socket_.get())};
}

}  // namespace sidelong
