#include "shared/udp/enet_socket.hpp"

#include <array>
#include <climits>
#include <cstddef>

#include "shared/base/error.hpp"
#include "shared/base/time.hpp"

namespace sidelong {
namespace {

constexpr ENetSocket placeholder_socket = INT_MAX;

// ENet passes the socket functions no pointer of ours, but it does pass one into its host, at this offset.
EnetSocket& socket_of_host_with(const void* member, std::size_t offset) {
  const auto* host = reinterpret_cast<const ENetHost*>(static_cast<const char*>(member) - offset);
  return *static_cast<EnetSocket*>(host->compressor.context);
}

}  // namespace

EnetHost make_enet_host(EnetSocket& socket, std::size_t slots, std::size_t channels) {
  EnetHost host(enet_initialize() == 0 ? enet_host_create(nullptr, slots, channels, 0, 0) : nullptr);
  if (!host) throw Error("cannot start the ENet library");
  if (host->socket != placeholder_socket)
    throw Error("this system's ENet library cannot use our sockets; build it without -Bsymbolic-functions");
  host->compressor.context = &socket;  // ENet leaves this alone while no compressor is set
  return host;
}

}  // namespace sidelong

// A program's definitions win over a shared library's, so ENet calls these and never its own.
extern "C" {

ENetSocket enet_socket_create(ENetSocketType /*type*/) { return sidelong::placeholder_socket; }
int enet_socket_set_option(ENetSocket /*socket*/, ENetSocketOption /*option*/, int /*value*/) { return 0; }
void enet_socket_destroy(ENetSocket /*socket*/) {}

int enet_socket_receive(ENetSocket /*socket*/, ENetAddress* from, ENetBuffer* buffer, std::size_t /*count*/) {
  return static_cast<int>(
      sidelong::socket_of_host_with(from, offsetof(ENetHost, receivedAddress))
          .receive_for_enet(*from, {static_cast<std::uint8_t*>(buffer->data), buffer->dataLength}));
}

int enet_socket_send(ENetSocket /*socket*/, const ENetAddress* to, const ENetBuffer* buffers,
                     std::size_t count) {
  thread_local std::array<sidelong::ByteSpan, ENET_BUFFER_MAXIMUM> parts;
  std::size_t size = 0;
  for (std::size_t i = 0; i < count; ++i) {
    parts[i] = {static_cast<const std::uint8_t*>(buffers[i].data), buffers[i].dataLength};
    size += parts[i].size();
  }
  sidelong::socket_of_host_with(buffers, offsetof(ENetHost, buffers))
      .send_for_enet(*to, {parts.data(), count});
  return static_cast<int>(size);
}

// ENet's own clock is the wall clock, a step of which would time every peer out.
enet_uint32 enet_time_get() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(sidelong::steady_now()).count();
}
}
