#include <algorithm>
#include <cerrno>
#include <utility>
#include <vector>

#include <linux/sockios.h>
#include <poll.h>
#include <sys/ioctl.h>

#include "shared/os/desktop/sockets.hpp"

namespace sidelong {
namespace {

// Datagrams for each system call.
constexpr std::size_t server_batch = 64;
constexpr std::size_t client_batch = 4;

// The storage of one call of recvmmsg or sendmmsg.
struct Batch {
  struct Entry {
    SocketAddress address;
    iovec content;
    // An IPv4 datagram on an IPv6 socket brings its destination in both forms.
    alignas(
        cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo)) + CMSG_SPACE(sizeof(in_pktinfo))> control;
    std::array<std::uint8_t, Pipe::max_datagram> bytes;
  };

  explicit Batch(std::size_t size) : entries(size), headers(size) {}

  // Points a header at the whole of its entry.
  msghdr& reset(std::size_t index) {
    Entry& entry = entries[index];
    entry.content = {entry.bytes.data(), entry.bytes.size()};
    return headers[index].msg_hdr = {&entry.address,       sizeof entry.address, &entry.content, 1,
                                     entry.control.data(), entry.control.size()};
  }

  std::vector<Entry> entries;
  std::vector<mmsghdr> headers;
  std::size_t count = 0;
};

// Returns the address that a reply to this datagram must leave from, or :: to let the kernel choose.
IpAddress local_address_in(msghdr& header) {
  IpAddress local;
  for (cmsghdr* part = CMSG_FIRSTHDR(&header); part; part = CMSG_NXTHDR(&header, part)) {
    if (part->cmsg_level == IPPROTO_IP && part->cmsg_type == IP_PKTINFO) {
      in_pktinfo info{};
      std::memcpy(&info, CMSG_DATA(part), sizeof info);
      return IpAddress::from_ipv4(info.ipi_spec_dst.s_addr);  // also right for a broadcast
    }
    if (part->cmsg_level == IPPROTO_IPV6 && part->cmsg_type == IPV6_PKTINFO) {
      in6_pktinfo info{};
      std::memcpy(&info, CMSG_DATA(part), sizeof info);
      std::memcpy(local.bytes.data(), &info.ipi6_addr, local.bytes.size());
      local.zone = local.is_link_local() ? info.ipi6_ifindex : 0;
    }
  }
  return local.is_multicast() ? IpAddress{} : local;
}

void set_local_address(msghdr& header, const IpAddress& local) {
  const auto put = [&](int level, int type, const auto& info) {
    cmsghdr* const part = CMSG_FIRSTHDR(&header);
    *part = {CMSG_LEN(sizeof info), level, type};
    std::memcpy(CMSG_DATA(part), &info, sizeof info);
    header.msg_controllen = CMSG_SPACE(sizeof info);
  };
  if (local.is_any()) {
    header.msg_controllen = 0;
  } else if (local.is_ipv4()) {
    put(IPPROTO_IP, IP_PKTINFO, in_pktinfo{.ipi_spec_dst = {local.ipv4()}});
  } else {
    put(IPPROTO_IPV6, IPV6_PKTINFO,
        in6_pktinfo{SocketAddress::of(local, 0, AF_INET6).v6.sin6_addr, local.zone});
  }
}

class UdpPipe final : public Pipe {
 public:
  UdpPipe(Descriptor socket, int family, std::size_t batch)
      : socket_(std::move(socket)), family_(family), incoming_(batch), outgoing_(batch) {
    for (std::size_t i = 0; i < batch; ++i) incoming_.reset(i);
  }

  std::optional<Datagram> receive() override {
    if (next_ == incoming_.count && !read_batch()) return std::nullopt;
    Batch::Entry& entry = incoming_.entries[next_];
    auto& [header, size] = incoming_.headers[next_++];
    return Datagram{{ip_of(entry.address.any), entry.address.port(), local_address_in(header)},
                    std::span(entry.bytes).first(header.msg_flags & MSG_TRUNC ? 0 : size)};
  }

  void send(const Route& to, std::span<const ByteSpan> parts) override {
    Batch::Entry& entry = outgoing_.entries[outgoing_.count];
    msghdr& header = outgoing_.reset(outgoing_.count);
    std::size_t& size = entry.content.iov_len = 0;
    for (const ByteSpan part : parts) {
      if (size + part.size() > max_datagram) return;
      std::ranges::copy(part, entry.bytes.begin() + size);
      size += part.size();
    }
    entry.address = SocketAddress::of(to.address, to.port, family_);
    header.msg_namelen = family_ == AF_UNSPEC ? 0 : entry.address.size();
    set_local_address(header, to.local);
    if (++outgoing_.count == outgoing_.entries.size()) flush();
  }

  void flush() override {
    for (std::size_t next = 0; next < outgoing_.count;) {
      const int sent = sendmmsg(socket_.get(), &outgoing_.headers[next], outgoing_.count - next, 0);
      was_refused_ |= sent < 0 && errno == ECONNREFUSED;
      next += std::max(sent, 1);  // a datagram that cannot be sent is lost, and holds up no other
    }
    outgoing_.count = 0;
  }

  bool take_refusal() override { return std::exchange(was_refused_, false); }

  void wait(Time at_most) const override {
    pollfd readable{socket_.get(), POLLIN};
    ::poll(&readable, 1, whole_milliseconds(at_most));
  }

 private:
  bool read_batch() {
    // A batch that was not full has emptied the socket, which saves the call that would find that out.
    const bool was_last = incoming_.count > 0 && incoming_.count < incoming_.entries.size();
    for (std::size_t i = 0; i < incoming_.count; ++i) incoming_.reset(i);
    next_ = incoming_.count = 0;
    if (was_last) return false;
    const int count = recvmmsg(socket_.get(), incoming_.headers.data(), incoming_.headers.size(), 0, nullptr);
    was_refused_ |= count < 0 && errno == ECONNREFUSED;
    incoming_.count = std::max(count, 0);
    return count > 0;
  }

  Descriptor socket_;
  int family_;
  Batch incoming_;
  Batch outgoing_;
  std::size_t next_ = 0;  // the first of `incoming_` that has not been returned
  bool was_refused_ = false;
};

}  // namespace

Descriptor open_udp_socket(int family) {
  return Descriptor(socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
}

std::error_code socket_error() { return {errno, std::generic_category()}; }

void prepare_to_serve(const Descriptor& socket, const IpAddress& ip) {
  set_option(socket, IPPROTO_IP, IP_PKTINFO, ip.is_any());
  set_option(socket, IPPROTO_IPV6, IPV6_RECVPKTINFO, ip.is_any());
}

std::unique_ptr<Pipe> make_udp_pipe(Descriptor socket, int family) {
  return std::make_unique<UdpPipe>(std::move(socket), family,
                                   family == AF_UNSPEC ? client_batch : server_batch);
}

Time time_in_queue(const Descriptor& socket) {
  timeval arrived{};
  if (ioctl(socket.get(), SIOCGSTAMP, &arrived) != 0) return {};
  const auto waited = std::chrono::system_clock::now().time_since_epoch() -
                      std::chrono::seconds(arrived.tv_sec) - Time(arrived.tv_usec);
  return std::chrono::duration_cast<Time>(waited);
}

}  // namespace sidelong
