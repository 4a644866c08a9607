#include <utility>

#include "shared/os/desktop/sockets.hpp"

namespace sidelong {
namespace {

// Which of our addresses a datagram came to, or is to leave from.
struct PacketInfo {
  WSACMSGHDR header;
  union {
    IN6_PKTINFO v6;
    IN_PKTINFO v4;
  };
};

IpAddress local_address_in(const PacketInfo& info) {
  if (info.header.cmsg_len == 0) return {};
  if (info.header.cmsg_level == IPPROTO_IP) return IpAddress::from_ipv4(info.v4.ipi_addr.s_addr);
  IpAddress local;
  std::memcpy(local.bytes.data(), &info.v6.ipi6_addr, local.bytes.size());
  local.zone = local.is_link_local() ? info.v6.ipi6_ifindex : 0;
  return local.is_multicast() ? IpAddress{} : local;
}

PacketInfo leaving_from(const IpAddress& local) {
  PacketInfo info{};
  if (local.is_ipv4()) {
    info.header = {WSA_CMSG_LEN(sizeof info.v4), IPPROTO_IP, IP_PKTINFO};
    info.v4.ipi_addr.s_addr = local.ipv4();
  } else {
    info.header = {WSA_CMSG_LEN(sizeof info.v6), IPPROTO_IPV6, IPV6_PKTINFO};
    info.v6 = {SocketAddress::of(local, 0, AF_INET6).v6.sin6_addr, local.zone};
  }
  return info;
}

bool is_refusal(int failure) { return failure == WSAECONNRESET || failure == WSAECONNREFUSED; }

template <typename In, typename Out>
void control_socket(const Descriptor& socket, DWORD code, In in, Out& out) {
  DWORD size = 0;
  WSAIoctl(socket.get(), code, &in, sizeof in, static_cast<void*>(&out), sizeof out, &size, nullptr, nullptr);
}

class UdpPipe final : public Pipe {
 public:
  UdpPipe(Descriptor socket, int family) : socket_(std::move(socket)), family_(family) {
    control_socket(socket_, SIO_GET_EXTENSION_FUNCTION_POINTER, GUID WSAID_WSARECVMSG, receive_message_);
    DWORD ignored = 0;
    // Only a client wants to hear that nothing listens.
    control_socket(socket_, SIO_UDP_CONNRESET, BOOL{family == AF_UNSPEC}, ignored);
  }

  std::optional<Datagram> receive() override {
    SocketAddress from{};
    // An IPv4 datagram on an IPv6 socket may bring its destination in both forms.
    std::array<PacketInfo, 2> infos{};
    WSABUF content{max_datagram, reinterpret_cast<char*>(bytes_.data())};
    WSAMSG message{&from.any, sizeof from, &content, 1, {sizeof infos, reinterpret_cast<char*>(&infos)}};
    DWORD size = 0;
    if (receive_message_(socket_.get(), &message, &size, nullptr, nullptr) != 0) {
      const int failure = WSAGetLastError();
      was_refused_ |= is_refusal(failure);
      if (failure != WSAEMSGSIZE) return std::nullopt;
      size = 0;
    }
    return Datagram{{ip_of(from.any), from.port(), local_address_in(infos[0])},
                    std::span(bytes_).first(size)};
  }

  void send(const Route& to, std::span<const ByteSpan> parts) override {
    Bytes bytes = concatenated(parts);
    if (bytes.size() > max_datagram) return;
    SocketAddress address = SocketAddress::of(to.address, to.port, family_);
    WSABUF content{static_cast<ULONG>(bytes.size()), reinterpret_cast<char*>(bytes.data())};
    WSAMSG message{.lpBuffers = &content, .dwBufferCount = 1};
    if (family_ != AF_UNSPEC) message = {&address.any, address.size(), &content, 1};
    DWORD sent = 0;
    if (!to.local.is_any()) {
      PacketInfo info = leaving_from(to.local);
      message.Control = {static_cast<ULONG>(WSA_CMSGHDR_ALIGN(info.header.cmsg_len)),
                         reinterpret_cast<char*>(&info)};
      // This fails for the answer to a broadcast, which then leaves from where the system likes.
      if (WSASendMsg(socket_.get(), &message, 0, &sent, nullptr, nullptr) == 0) return;
      message.Control = {};
    }
    if (WSASendMsg(socket_.get(), &message, 0, &sent, nullptr, nullptr) != 0)
      was_refused_ |= is_refusal(WSAGetLastError());
  }

  void flush() override {}

  bool take_refusal() override { return std::exchange(was_refused_, false); }

  void wait(Time at_most) const override {
    WSAPOLLFD readable{static_cast<SOCKET>(socket_.get()), POLLRDNORM};
    WSAPoll(&readable, 1, whole_milliseconds(at_most));
  }

 private:
  Descriptor socket_;
  int family_;
  LPFN_WSARECVMSG receive_message_ = nullptr;
  std::array<std::uint8_t, max_datagram> bytes_{};
  bool was_refused_ = false;
};

}  // namespace

Descriptor open_udp_socket(int family) {
  Descriptor opened(static_cast<int>(socket(family, SOCK_DGRAM, 0)));
  u_long on = 1;
  if (opened.is_open()) ioctlsocket(opened.get(), FIONBIO, &on);
  return opened;
}

// The standard library does not know that Winsock's numbers stand for the usual causes.
std::error_code socket_error() {
  const int failure = WSAGetLastError();
  if (failure == WSAEADDRINUSE) return std::make_error_code(std::errc::address_in_use);
  if (failure == WSAEADDRNOTAVAIL) return std::make_error_code(std::errc::address_not_available);
  if (failure == WSAEACCES) return std::make_error_code(std::errc::permission_denied);
  return {failure, std::system_category()};
}

void prepare_to_serve(const Descriptor& socket, const IpAddress& ip) {
  set_option(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, true);
  set_option(socket, IPPROTO_IP, IP_PKTINFO, ip.is_any());
  set_option(socket, IPPROTO_IPV6, IPV6_PKTINFO, ip.is_any());
}

std::unique_ptr<Pipe> make_udp_pipe(Descriptor socket, int family) {
  return std::make_unique<UdpPipe>(std::move(socket), family);
}

// Windows has no time stamps by default, so a ping in the LAN list is up to a frame too long.
Time time_in_queue(const Descriptor& /*socket*/) { return {}; }

}  // namespace sidelong
