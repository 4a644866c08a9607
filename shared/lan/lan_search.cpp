#include "shared/lan/lan_search.hpp"

#include <algorithm>
#include <memory>

#include <ifaddrs.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include "shared/net/name_lookup.hpp"

namespace sidelong {
namespace {

constexpr Time query_interval = std::chrono::seconds(1);
constexpr Time server_timeout = std::chrono::milliseconds(3500);
constexpr std::size_t max_servers = 64;
constexpr int max_replies_per_update = 256;

struct Interface {
  Ipv4 address = 0;
  std::optional<Ipv4> broadcast;
};

Ipv4 ipv4_of(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

std::vector<Interface> working_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owned(first, freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* one = first; one; one = one->ifa_next) {
    if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET || !(one->ifa_flags & IFF_RUNNING)) continue;
    Interface& interface = interfaces.emplace_back(Interface{ipv4_of(one->ifa_addr)});
    if (one->ifa_flags & IFF_BROADCAST) interface.broadcast = interface.address | ~ipv4_of(one->ifa_netmask);
  }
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

}  // namespace

LanSearch::LanSearch(std::uint16_t first_port)
    : first_port_(first_port), socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  const int on = 1;
  setsockopt(socket_.get(), SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
  time_in_queue(socket_.get());  // the first call turns the kernel's time stamps on
}

void LanSearch::update(Time now) {
  read_replies(now);
  std::erase_if(servers_, [now](const LanServer& server) { return now - server.heard_at > server_timeout; });
  if (!queried_at_ || now - *queried_at_ >= query_interval) send_queries(now);
}

void LanSearch::send_queries(Time now) {
  queried_at_ = now;
  const Bytes query = make_status_query(now.count());
  for (const Interface& interface : working_interfaces()) {
    if (!interface.broadcast && !is_loopback(interface.address)) continue;
    for (int port = first_port_; port < first_port_ + ports; ++port) {
      const sockaddr_in to{AF_INET, htons(port), {interface.broadcast.value_or(interface.address)}};
      sendto(socket_.get(), query.data(), query.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
  }
}

void LanSearch::read_replies(Time now) {
  for (int count = 0; count < max_replies_per_update; ++count) {
    std::array<std::uint8_t, 1500> datagram{};
    sockaddr_in from{};
    socklen_t from_size = sizeof from;
    const ssize_t size = recvfrom(socket_.get(), datagram.data(), datagram.size(), 0,
                                  reinterpret_cast<sockaddr*>(&from), &from_size);
    if (size < 0) return;
    const std::optional<StatusReply> reply = read_status_reply(ByteSpan(datagram).first(size));
    if (!reply || !queried_at_ || Time(reply->echo) != *queried_at_) continue;
    auto server = std::ranges::find(servers_, reply->card.instance,
                                    [](const LanServer& known) { return known.card.instance; });
    if (server == servers_.end()) {
      if (servers_.size() == max_servers) continue;
      server = servers_.insert(server, {.address = {ipv4_text(from.sin_addr.s_addr), ntohs(from.sin_port)}});
    }
    server->card = reply->card;
    server->ping = std::max(Time{}, now - *queried_at_ - time_in_queue(socket_.get()));
    server->heard_at = now;
  }
}

std::vector<std::string> own_addresses() {
  std::vector<std::string> addresses;
  for (const Interface& interface : working_interfaces()) {
    if (!is_loopback(interface.address)) addresses.push_back(ipv4_text(interface.address));
  }
  return addresses;
}

}  // namespace sidelong
