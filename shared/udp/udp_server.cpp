#include <algorithm>
#include <cstddef>
#include <variant>

#include <sodium.h>

#include "shared/base/error.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/os/name_lookup.hpp"
#include "shared/os/udp_pipe.hpp"
#include "shared/udp/enet_transport.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {
namespace {

constexpr int max_status_replies_per_poll = 32;

struct ConnectRequest {
  std::uint32_t id = 0;
  std::uint32_t cookie = 0;
};

std::optional<ConnectRequest> read_connect_request(ByteSpan datagram) {
  ENetProtocolConnect command{};
  if (datagram.size() != sizeof(ENetProtocolHeader) + sizeof command) return std::nullopt;
  // With other flags, ENet would look for the command elsewhere than we do.
  const int flags = *read_layout<BigEndian<std::uint16_t>>(datagram) & ENET_PROTOCOL_HEADER_FLAG_MASK;
  std::memcpy(&command, &datagram[sizeof(ENetProtocolHeader)], sizeof command);
  if (flags != ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ||
      (command.header.command & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT) {
    return std::nullopt;
  }
  return ConnectRequest{command.connectID, ntohl(command.data)};
}

// ENet 1.3.17 adopts whatever MTU a connect request asks for, and release 0.1.0 asks for 1,400. Lowering it
// in the request lowers it both ways, since the client takes the MTU of ENet's answer.
void clamp_requested_mtu(std::uint8_t* request) {
  std::uint8_t* const field = request + sizeof(ENetProtocolHeader) + offsetof(ENetProtocolConnect, mtu);
  using Mtu = BigEndian<std::uint32_t>;
  if (*read_layout<Mtu>({field, sizeof(Mtu)}) > enet_mtu) std::ranges::copy(Mtu(enet_mtu).bytes, field);
}

IpAddress address_to_bind(const std::string& host) {
  if (host.empty()) return has_ipv6() ? IpAddress{} : IpAddress::from_ipv4(0);
  const Address parsed = parse_address(host, 0);
  if (parsed.port != 0) throw Error("cannot listen on {}: give the port with --port", host);
  return resolve_to_one(parsed.host);
}

// Binds the socket, and writes the numeric address and the real port back into the config.
std::unique_ptr<Pipe> open_pipe(UdpServerConfig& config) {
  const IpAddress ip = address_to_bind(config.address.host);
  // The default is still called 0.0.0.0, which every machine can reach its own server at.
  config.address.host = config.address.host.empty() ? "0.0.0.0" : to_string(ip);
  const std::uint16_t wanted = config.address.port;
  // A port that is free for UDP may be taken for TCP.
  for (int tries_left = wanted == 0 ? 8 : 1;; config.address.port = wanted) {
    try {
      std::unique_ptr<Pipe> udp = bind_udp_pipe(ip, config.address.port);
      return config.add_pipes ? config.add_pipes(std::move(udp), ip, config) : std::move(udp);
    } catch (const Error& error) {
      if (--tries_left == 0) throw Error("cannot listen on {}: {}", to_string(config.address), error.what());
    }
  }
}

class EnetServer final : public EnetTransport, public ServerSocket {
 public:
  EnetServer(std::unique_ptr<Pipe> listening, UdpServerConfig config)
      : EnetTransport(std::move(listening),
                      std::min<std::size_t>(config.max_connections, ENET_PROTOCOL_MAXIMUM_PEER_ID)),
        config_(std::move(config)) {}

  void poll(Time now, const Handler& handler) override {
    status_replies_left_ = max_status_replies_per_poll;
    info_.reset();
    EnetTransport::poll(now, handler);
  }

  const Address& address() const override { return config_.address; }
  bool has_connections() const override { return has_links(); }

  void wait(Time at_most) const override { pipe().wait(at_most); }

 private:
  using Verdict = ChallengeReply::Verdict;

  const ENetPeer* on_connectionless(const Pipe::Datagram& datagram) override {
    const auto& [from, bytes] = datagram;
    if (const std::optional<std::uint64_t> echo = read_status_query(bytes)) answer_status(*echo, from);
    const std::optional<ConnectRequest> request = read_connect_request(bytes);
    if (!request) return nullptr;
    clamp_requested_mtu(bytes.data());
    // A slot goes only to a sender that has shown that it gets what is sent to its address.
    const std::uint32_t cookie = cookie_for(from);
    const std::variant<const ENetPeer*, Verdict> answer =
        request->cookie == cookie ? reserve_slot(from, request->id) : Verdict::repeat_with_cookie;
    if (const auto* slot = std::get_if<const ENetPeer*>(&answer)) return *slot;
    reply(from, layout_bytes(ChallengeReply{
                    .verdict = std::get<Verdict>(answer), .request = request->id, .cookie = cookie}));
    return nullptr;
  }

  void answer_status(std::uint64_t echo, const Route& to) {
    if (!config_.describe || status_replies_left_ == 0) return;
    --status_replies_left_;
    if (!info_) info_ = config_.describe();
    reply(to, make_status_reply({echo, *info_}));
  }

  // Returns a free slot for the request, or the refusal if a limit has been reached. Null means that the
  // client must ask again, which it does by itself.
  std::variant<const ENetPeer*, Verdict> reserve_slot(const Route& from, std::uint32_t request) {
    const IpAddress network = from.address.network();
    std::size_t from_address = 0;
    ENetPeer* free = nullptr;
    ENetPeer* closing = nullptr;
    for (ENetPeer& peer : slots()) {
      const EnetLink* link = link_in(peer);
      if (peer.state != ENET_PEER_STATE_DISCONNECTED && route_of(peer).leads_to_same_peer(from)) {
        if (peer.connectID == request) return &peer;  // resent
        // A new socket has this port. The old connection ends in silence, or its datagrams would reach the
        // new one.
        enet_peer_reset(&peer);
      }
      if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
        if (!free) free = &peer;
      } else if (link && link->state() == EnetLink::State::closing) {
        closing = &peer;
      } else if (route_of(peer).address.network() == network) {
        ++from_address;
      }
    }
    if (from_address >=
        max_clients_from(to_string(from.address), config_.max_per_address) + config_.spare_per_address)
      return Verdict::no_room_for_address;
    if (!free && !closing) return Verdict::no_room;
    // ENet takes the first free slot, which must hold no trace of its last user.
    ENetPeer& slot = free ? *free : *closing;
    if (link_in(slot) && link_in(slot)->state() == EnetLink::State::open)
      return nullptr;  // its loss is not yet told
    drop(slot);
    route_of(slot) = from;
    return &slot;
  }

  std::uint32_t cookie_for(const Route& from) const {
    const struct {
      std::array<std::uint8_t, 16> address;
      BigEndian<std::uint16_t> port;
    } sender{from.address.bytes, from.port};
    std::array<std::uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), layout_bytes(sender).data(), sizeof sender, cookie_secret_.data());
    return *read_layout<std::uint32_t>(hash);
  }

  void reply(const Route& to, ByteSpan datagram) const { pipe().send(to, {&datagram, 1}); }

  UdpServerConfig config_;
  Digest cookie_secret_ = random_digest();
  int status_replies_left_ = 0;
  std::optional<ServerInfo> info_;
};

}  // namespace

UdpServer listen_udp(UdpServerConfig config) {
  std::unique_ptr<Pipe> pipe = open_pipe(config);
  return listen_over(std::move(pipe), std::move(config));
}

UdpServer listen_over(std::unique_ptr<Pipe> pipe, UdpServerConfig config) {
  auto server = std::make_unique<EnetServer>(std::move(pipe), std::move(config));
  const ServerSocket* const socket = server.get();
  return {std::move(server), socket};
}

std::size_t max_clients_from(const std::string& address, std::optional<std::size_t> max_per_address) {
  return max_per_address.value_or(is_loopback(address) ? std::size_t{ENET_PROTOCOL_MAXIMUM_PEER_ID}
                                                       : default_max_per_address);
}

}  // namespace sidelong
