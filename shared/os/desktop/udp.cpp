#include "shared/base/error.hpp"
#include "shared/os/desktop/sockets.hpp"
#include "shared/os/interfaces.hpp"
#include "shared/os/udp_pipe.hpp"

namespace sidelong {
namespace {

// The usual 208 KiB overflow between two ticks of a large match.
constexpr int server_socket_buffer = 4 << 20;

std::string bind_advice(std::error_code failure) {
  if (failure == std::errc::address_in_use)
    return "the port is in use; stop what holds it or choose another with --port";
  if (failure == std::errc::address_not_available)
    return "that is not an address of this machine; leave out --bind for all of them";
  if (failure == std::errc::permission_denied)
    return "the port needs privileges, as those below 1024 do; choose another with --port";
  return failure.message();
}

}  // namespace

bool has_ipv6() { return open_udp_socket(AF_INET6).is_open(); }

std::unique_ptr<Pipe> bind_udp_pipe(const IpAddress& ip, std::uint16_t& port) {
  const int family = family_of(ip);
  Descriptor socket = open_udp_socket(family);
  if (socket.is_open()) {
    set_option(socket, SOL_SOCKET, SO_RCVBUF, server_socket_buffer);
    set_option(socket, SOL_SOCKET, SO_SNDBUF, server_socket_buffer);
    set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, false);
    prepare_to_serve(socket, ip);
  }
  SocketAddress bound = SocketAddress::of(ip, port, family);
  socklen_t size = bound.size();
  if (!socket.is_open() || bind(socket.get(), &bound.any, size) != 0 ||
      getsockname(socket.get(), &bound.any, &size) != 0) {
    throw Error("{}", bind_advice(socket_error()));
  }
  port = bound.port();
  return make_udp_pipe(std::move(socket), family);
}

std::unique_ptr<Pipe> connect_udp_pipe(const Route& server) {
  const SocketAddress address = SocketAddress::of(server.address, server.port, family_of(server.address));
  Descriptor socket = open_udp_socket(address.any.sa_family);
  // Only a connected socket is told that the other machine refuses the port.
  if (!socket.is_open() || connect(socket.get(), &address.any, address.size()) != 0) {
    const std::string cause = socket_error().message();
    throw Error("cannot reach {}: {}; check the network", to_string(server.address), cause);
  }
  return make_udp_pipe(std::move(socket), AF_UNSPEC);
}

BroadcastSocket::BroadcastSocket(bool is_ipv4) : socket_(open_udp_socket(is_ipv4 ? AF_INET : AF_INET6)) {
  set_option(socket_, SOL_SOCKET, SO_BROADCAST, true);
  time_in_queue(socket_);
}

void BroadcastSocket::send(const Route& to, ByteSpan datagram) const {
  const SocketAddress address = SocketAddress::of(to.address, to.port, family_of(to.address));
  sendto(socket_.get(), text_of(datagram).data(), static_cast<int>(datagram.size()), 0, &address.any,
         address.size());
}

std::optional<BroadcastSocket::Reply> BroadcastSocket::receive() const {
  std::array<char, Pipe::max_datagram> bytes;
  SocketAddress from{};
  socklen_t from_size = sizeof from;
  const auto size = recvfrom(socket_.get(), bytes.data(), bytes.size(), 0, &from.any, &from_size);
  if (size < 0) return std::nullopt;
  return Reply{{ip_of(from.any), from.port()}, {bytes.begin(), bytes.begin() + size}, time_in_queue(socket_)};
}

}  // namespace sidelong
