#include "server/rtc/sctp.hpp"

#include <cstdlib>
#include <mutex>
#include <optional>
#include <set>

namespace sidelong {
namespace {

constexpr std::uint16_t sctp_port = 5000;
constexpr std::uint32_t binary_message = 53;  // WebRTC's payload protocol
// Leaves room for SCTP's, DTLS's, UDP's and IPv6's headers within 1,280 bytes.
constexpr std::uint32_t chunk_mtu = 1160;
constexpr std::uint32_t buffer_bytes = 128 << 10;

// usrsctp may call back for an association that has been closed.
std::set<const void*> living;
std::optional<Time> advanced_to;

}  // namespace

void Sctp::start_library() {
  const auto send_packet = [](void* self, void* packet, std::size_t size, std::uint8_t, std::uint8_t) {
    if (living.contains(self)) static_cast<Sctp*>(self)->to_wire_({static_cast<std::uint8_t*>(packet), size});
    return 0;
  };
  usrsctp_init_nothreads(0, send_packet, nullptr);
  usrsctp_sysctl_set_sctp_ecn_enable(0);
  usrsctp_sysctl_set_sctp_asconf_enable(0);
  usrsctp_sysctl_set_sctp_auth_enable(0);
  usrsctp_sysctl_set_sctp_sendspace(buffer_bytes);
  usrsctp_sysctl_set_sctp_recvspace(buffer_bytes);
  // Acknowledgements wait for a snapshot to go with.
  usrsctp_sysctl_set_sctp_sack_freq_default(16);
  // These are milliseconds. The defaults wait for seconds after a loss.
  usrsctp_sysctl_set_sctp_rto_min_default(200);
  usrsctp_sysctl_set_sctp_rto_initial_default(500);
  usrsctp_sysctl_set_sctp_rto_max_default(2000);
}

Sctp::Sctp(PacketSink to_wire, PacketSink on_message)
    : to_wire_(std::move(to_wire)), on_message_(std::move(on_message)) {
  static std::once_flag started;
  std::call_once(started, start_library);
  living.insert(this);
  usrsctp_register_address(this);
  const auto on_data = [](struct socket*, sctp_sockstore, void* data, std::size_t size, sctp_rcvinfo,
                          int flags, void* self) {
    if (data && (flags & (MSG_NOTIFICATION | MSG_EOR)) == MSG_EOR && living.contains(self))
      static_cast<Sctp*>(self)->on_message_({static_cast<std::uint8_t*>(data), size});
    std::free(data);
    return 1;
  };
  socket_ = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, on_data, nullptr, 0, this);
  if (!socket_) return;
  const auto set = [this](int level, int option, const auto& value) {
    usrsctp_setsockopt(socket_, level, option, &value, sizeof value);
  };
  usrsctp_set_non_blocking(socket_, 1);
  set(SOL_SOCKET, SO_LINGER, linger{1, 0});  // closing aborts
  set(IPPROTO_SCTP, SCTP_NODELAY, 1);
  set(IPPROTO_SCTP, SCTP_INITMSG, sctp_initmsg{.sinit_num_ostreams = 1, .sinit_max_instreams = 1});
  set(IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS,
      sctp_paddrparams{.spp_pathmtu = chunk_mtu, .spp_flags = SPP_PMTUD_DISABLE});
  sockaddr_conn address{.sconn_family = AF_CONN, .sconn_port = htons(sctp_port), .sconn_addr = this};
  usrsctp_bind(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address);
  usrsctp_connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address);
}

Sctp::~Sctp() {
  if (socket_) usrsctp_close(socket_);
  usrsctp_deregister_address(this);
  living.erase(this);
}

void Sctp::receive(ByteSpan packet) { usrsctp_conninput(this, packet.data(), packet.size(), 0); }

void Sctp::send(ByteSpan message) {
  sctp_sendv_spa how{
      .sendv_flags = SCTP_SEND_SNDINFO_VALID | SCTP_SEND_PRINFO_VALID,
      .sendv_sndinfo = {.snd_flags = SCTP_UNORDERED | SCTP_EOR, .snd_ppid = htonl(binary_message)},
      .sendv_prinfo = {SCTP_PR_SCTP_RTX, 0}};
  if (socket_)
    usrsctp_sendv(socket_, message.data(), message.size(), nullptr, 0, &how, sizeof how, SCTP_SENDV_SPA, 0);
}

void Sctp::advance(Time now) {
  if (living.empty() || !advanced_to) advanced_to = now;
  const auto elapsed = std::chrono::floor<std::chrono::milliseconds>(now - *advanced_to);
  *advanced_to += elapsed;
  if (elapsed.count() > 0) usrsctp_handle_timers(elapsed.count());
}

}  // namespace sidelong
