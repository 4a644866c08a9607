#include "shared/lan/lan_search.hpp"

#include <algorithm>
#include <memory>

#include <ifaddrs.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include "shared/net/socket_address.hpp"

namespace sidelong {
namespace {

constexpr Time query_interval = std::chrono::seconds(1);
constexpr Time server_timeout = std::chrono::milliseconds(3500);
constexpr std::size_t max_servers = 64;
constexpr int max_replies_per_update = 256;

struct Interface {
  IpAddress address;
  std::optional<IpAddress> everybody;  // where a query reaches all the machines on this network
};

std::optional<IpAddress> everybody_on(const ifaddrs& interface, const IpAddress& address) {
  if (address.is_loopback()) return address;
  if (address.is_ipv4() && (interface.ifa_flags & IFF_BROADCAST))
    return IpAddress::from_ipv4(address.ipv4() | ~ip_of(*interface.ifa_netmask).ipv4());
  if (address.is_link_local() && (interface.ifa_flags & IFF_MULTICAST))
    return IpAddress{parse_ip("ff02::1")->bytes, address.zone};
  return std::nullopt;
}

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

// Returns how long the last datagram read had waited in the socket, which must not count as ping.
Time time_in_queue(int socket) {
  timeval arrived{};
  if (ioctl(socket, SIOCGSTAMP, &arrived) != 0) return {};
  const auto waited = std::chrono::system_clock::now().time_since_epoch() -
                      std::chrono::seconds(arrived.tv_sec) - Time(arrived.tv_usec);
  return std::chrono::duration_cast<Time>(waited);
}

Descriptor open_search_socket(int family) {
  Descriptor opened(socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const int on = 1;
  setsockopt(opened.get(), SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
  time_in_queue(opened.get());  // the first call turns the kernel's time stamps on
  return opened;
}

}  // namespace

LanSearch::LanSearch(std::uint16_t first_port)
    : first_port_(first_port),
      ipv4_socket_(open_search_socket(AF_INET)),
      ipv6_socket_(open_search_socket(AF_INET6)) {}

void LanSearch::update(Time now) {
  read_replies(ipv4_socket_.get(), now);
  read_replies(ipv6_socket_.get(), now);
  std::erase_if(servers_, [now](const LanServer& server) { return now - server.heard_at > server_timeout; });
  if (!queried_at_ || now - *queried_at_ >= query_interval) send_queries(now);
}

void LanSearch::send_queries(Time now) {
  queried_at_ = now;
  const Bytes query = make_status_query(now.count());
  for (const Interface& interface : working_interfaces()) {
    if (!interface.everybody) continue;
    const Descriptor& from = interface.address.is_ipv4() ? ipv4_socket_ : ipv6_socket_;
    for (int port = first_port_; port < first_port_ + ports; ++port) {
      const SocketAddress to = SocketAddress::of(*interface.everybody, port, family_of(interface.address));
      sendto(from.get(), query.data(), query.size(), 0, &to.any, to.size());
    }
  }
}

void LanSearch::read_replies(int socket, Time now) {
  for (int count = 0; count < max_replies_per_update; ++count) {
    std::array<std::uint8_t, 1500> datagram{};
    SocketAddress from{};
    socklen_t from_size = sizeof from;
    const ssize_t size = recvfrom(socket, datagram.data(), datagram.size(), 0, &from.any, &from_size);
    if (size < 0) return;
    const std::optional<StatusReply> reply = read_status_reply(ByteSpan(datagram).first(size));
    if (!reply || !queried_at_ || Time(reply->echo) != *queried_at_) continue;
    auto server = std::ranges::find(servers_, reply->card.instance,
                                    [](const LanServer& known) { return known.card.instance; });
    const Address address{to_string(ip_of(from.any)), from.port()};
    if (server == servers_.end()) {
      if (servers_.size() == max_servers) continue;
      server = servers_.insert(server, {.address = address});
    }
    // A server that has both kinds is listed by its IPv4 address, which is the one that people know it by.
    if (from.any.sa_family == AF_INET && !parse_ip(server->address.host).value_or(IpAddress{}).is_ipv4())
      server->address = address;
    server->card = reply->card;
    server->ping = std::max(Time{}, now - *queried_at_ - time_in_queue(socket));
    server->heard_at = now;
  }
}

std::vector<std::string> own_addresses(const std::string& bind) {
  const std::optional<IpAddress> bound = bind.empty() ? IpAddress{} : parse_ip(bind);
  if (!bound || !bound->is_any()) return {bind};
  std::vector<std::string> addresses;
  for (const auto& [address, everybody] : working_interfaces()) {
    if (address.is_loopback() || address.is_link_local() || (bound->is_ipv4() && !address.is_ipv4()))
      continue;
    addresses.push_back(to_string(address));
  }
  return addresses;
}

}  // namespace sidelong
