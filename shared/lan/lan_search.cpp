#include "shared/lan/lan_search.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr Time query_interval = std::chrono::seconds(1);
constexpr Time server_timeout = std::chrono::milliseconds(3500);
constexpr std::size_t max_servers = 64;
constexpr int max_replies_per_update = 256;

}  // namespace

void LanSearch::update(Time now) {
  read_replies(ipv4_socket_, now);
  read_replies(ipv6_socket_, now);
  std::erase_if(servers_, [now](const LanServer& server) { return now - server.heard_at > server_timeout; });
  if (!queried_at_ || now - *queried_at_ >= query_interval) send_queries(now);
}

void LanSearch::send_queries(Time now) {
  queried_at_ = now;
  const Bytes query = make_status_query(now.count());
  for (const Interface& interface : working_interfaces()) {
    if (!interface.everybody) continue;
    const BroadcastSocket& from = interface.address.is_ipv4() ? ipv4_socket_ : ipv6_socket_;
    for (int port = first_port_; port < first_port_ + ports; ++port)
      from.send({*interface.everybody, static_cast<std::uint16_t>(port)}, query);
  }
}

void LanSearch::read_replies(const BroadcastSocket& socket, Time now) {
  for (int count = 0; count < max_replies_per_update; ++count) {
    const std::optional<BroadcastSocket::Reply> datagram = socket.receive();
    if (!datagram) return;
    const std::optional<StatusReply> reply = read_status_reply(datagram->bytes);
    if (!reply || !queried_at_ || Time(reply->echo) != *queried_at_) continue;
    auto server = std::ranges::find(servers_, reply->card.instance,
                                    [](const LanServer& known) { return known.card.instance; });
    const Address address{to_string(datagram->from.address), datagram->from.port};
    if (server == servers_.end()) {
      if (servers_.size() == max_servers) continue;
      server = servers_.insert(server, {.address = address});
    }
    // A server that has both kinds is listed by its IPv4 address, which is the one that people know it by.
    if (datagram->from.address.is_ipv4() && !parse_ip(server->address.host).value_or(IpAddress{}).is_ipv4())
      server->address = address;
    server->card = reply->card;
    server->ping = std::max(Time{}, now - *queried_at_ - datagram->waited);
    server->heard_at = now;
  }
}

}  // namespace sidelong
