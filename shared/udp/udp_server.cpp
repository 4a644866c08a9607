#include <algorithm>
#include <cerrno>
#include <cstddef>

#include <linux/filter.h>
#include <poll.h>
#include <sodium.h>
#include <sys/socket.h>

#include "shared/base/error.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/net/name_lookup.hpp"
#include "shared/udp/enet_transport.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {
namespace {

// ENet's default buffer of 256 KiB overflows between two ticks of a large match.
constexpr int server_socket_buffer = 4 << 20;
constexpr std::uint32_t max_datagram = 1500;
constexpr int max_status_replies_per_poll = 32;

// ENet stops reading at each datagram that is too large for it, so the kernel is told to drop those.
void refuse_large_datagrams(int socket) {
  std::array<sock_filter, 4> rules{{{BPF_LD | BPF_W | BPF_LEN, 0, 0, 0},
                                    {BPF_JMP | BPF_JGT | BPF_K, 0, 1, max_datagram},
                                    {BPF_RET | BPF_K, 0, 0, 0},
                                    {BPF_RET | BPF_K, 0, 0, UINT32_MAX}}};
  const sock_fprog filter{rules.size(), rules.data()};
  setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
}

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

Ipv4 address_to_bind(const std::string& host) {
  const std::string name = parse_address(host, 1).host;
  if (host.find(':') != std::string::npos)
    throw Error("cannot listen on {}: give the port with --port", host);
  std::future<Ipv4> lookup = resolve_host(name);
  if (lookup.wait_for(lookup_timeout) != std::future_status::ready) {
    throw Error("cannot find the host {}: the name server does not answer; give an IPv4 address", host);
  }
  return lookup.get();
}

const char* bind_advice(int failure) {
  if (failure == EADDRINUSE) return "the port is in use; stop what holds it or choose another with --port";
  if (failure == EADDRNOTAVAIL)
    return "that is not an address of this machine; use --bind 0.0.0.0 for all of them";
  if (failure == EACCES) return "ports below 1024 need privileges; choose another with --port";
  return std::strerror(failure);
}

class EnetServer final : public EnetTransport, public ServerSocket {
 public:
  explicit EnetServer(UdpServerConfig config)
      : EnetTransport(std::min<std::size_t>(config.max_connections, ENET_PROTOCOL_MAXIMUM_PEER_ID)),
        config_(std::move(config)) {
    const int socket = host().socket;
    ENetAddress bound{address_to_bind(config_.address.host), config_.address.port};
    if (enet_socket_bind(socket, &bound) != 0 || enet_socket_get_address(socket, &bound) != 0) {
      const char* const advice = bind_advice(errno);
      throw Error("cannot listen on {}: {}", to_string(config_.address), advice);
    }
    config_.address = {ipv4_text(bound.host), bound.port};
    refuse_large_datagrams(socket);
    enet_socket_set_option(socket, ENET_SOCKOPT_RCVBUF, server_socket_buffer);
    enet_socket_set_option(socket, ENET_SOCKOPT_SNDBUF, server_socket_buffer);
  }

  void poll(Time now, const Handler& handler) override {
    status_replies_left_ = max_status_replies_per_poll;
    info_.reset();
    EnetTransport::poll(now, handler);
  }

  const Address& address() const override { return config_.address; }
  bool has_connections() const override { return has_links(); }

  void wait(Time at_most) const override {
    pollfd readable{host().socket, POLLIN};
    ::poll(&readable, 1, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(at_most).count()));
  }

 private:
  bool on_connectionless(ByteSpan datagram, const ENetAddress& from) override {
    if (const std::optional<std::uint64_t> echo = read_status_query(datagram)) answer_status(*echo, from);
    const std::optional<ConnectRequest> request = read_connect_request(datagram);
    if (!request) return false;
    clamp_requested_mtu(host().receivedData);
    // A slot goes only to a sender that has shown that it gets what is sent to its address.
    const std::uint32_t cookie = cookie_for(from);
    const std::optional<ChallengeReply::Verdict> verdict = request->cookie == cookie
                                                               ? reserve_slot(from, request->id)
                                                               : ChallengeReply::Verdict::repeat_with_cookie;
    if (verdict)
      reply(from,
            layout_bytes(ChallengeReply{.verdict = *verdict, .request = request->id, .cookie = cookie}));
    return !verdict;
  }

  void answer_status(std::uint64_t echo, const ENetAddress& to) {
    if (!config_.describe || status_replies_left_ == 0) return;
    --status_replies_left_;
    if (!info_) info_ = config_.describe();
    reply(to, make_status_reply({echo, *info_}));
  }

  // Frees a slot for the request. Returns the refusal if a limit has been reached.
  std::optional<ChallengeReply::Verdict> reserve_slot(const ENetAddress& from, std::uint32_t request) {
    std::size_t from_address = 0;
    ENetPeer* free = nullptr;
    ENetPeer* closing = nullptr;
    for (ENetPeer& peer : slots()) {
      const EnetLink* link = link_in(peer);
      if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
        if (!free) free = &peer;
      } else if (link && link->state() == EnetLink::State::closing) {
        closing = &peer;
      } else if (peer.address.host == from.host) {
        if (peer.address.port == from.port && peer.connectID == request) return std::nullopt;  // resent
        ++from_address;
      }
    }
    if (from_address >=
        max_clients_from(ipv4_text(from.host), config_.max_per_address) + config_.spare_per_address)
      return ChallengeReply::Verdict::no_room_for_address;
    if (!free && !closing) return ChallengeReply::Verdict::no_room;
    // ENet takes the first free slot, which must hold no trace of its last user.
    drop(free ? *free : *closing);
    return std::nullopt;
  }

  std::uint32_t cookie_for(const ENetAddress& from) const {
    const std::array<std::uint32_t, 2> sender{from.host, from.port};
    std::array<std::uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), layout_bytes(sender).data(), sizeof sender, cookie_secret_.data());
    return *read_layout<std::uint32_t>(hash);
  }

  void reply(const ENetAddress& to, ByteSpan datagram) const {
    const ENetBuffer buffer{const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
    enet_socket_send(host().socket, &to, &buffer, 1);
  }

  UdpServerConfig config_;
  Digest cookie_secret_ = random_digest();
  int status_replies_left_ = 0;
  std::optional<ServerInfo> info_;
};

}  // namespace

UdpServer listen_udp(UdpServerConfig config) {
  auto server = std::make_unique<EnetServer>(std::move(config));
  const ServerSocket* const socket = server.get();
  return {std::move(server), socket};
}

std::size_t max_clients_from(const std::string& address, std::optional<std::size_t> max_per_address) {
  const bool is_loopback = address.starts_with("127.");
  return max_per_address.value_or(is_loopback ? std::size_t{ENET_PROTOCOL_MAXIMUM_PEER_ID}
                                              : default_max_per_address);
}

}  // namespace sidelong
