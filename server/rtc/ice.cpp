#include "server/rtc/ice.hpp"

#include "shared/base/text.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/os/interfaces.hpp"
#include "shared/os/udp_pipe.hpp"

namespace sidelong {
namespace {

// A flood must not hold up the tick.
constexpr int max_packets_per_poll = 4096;
constexpr Time resend_interval = std::chrono::milliseconds(250);
constexpr int max_requests = 8;
constexpr int max_openings = 40;
// Each is an address that a visitor can make us send to.
constexpr std::size_t max_candidates = 4;
constexpr int max_senders = 16;

}  // namespace

IcePort::IcePort(const IpAddress& bound, const std::optional<Route>& stun_server)
    : bound_(bound), pipe_(bind_udp_pipe(bound, port_)), stun_server_(stun_server) {}

void IcePort::poll(Time now) {
  for (int count = 0; count < max_packets_per_poll; ++count) {
    const std::optional<Pipe::Datagram> datagram = pipe_->receive();
    if (!datagram) break;
    const auto& [from, packet] = *datagram;
    if (is_stun(packet)) {
      receive_stun(packet, from);
    } else if (const auto known = by_sender_.find({from.address.bytes, from.port});
               known != by_sender_.end()) {
      known->second->route_ = from;
      known->second->on_packet_(packet);
    }
  }

  if (now < resend_at_) return;
  resend_at_ = now + resend_interval;
  if (request_ && requests_left_-- == 0) request_.reset();
  if (request_) send(*stun_server_, request_->bytes());
  for (const auto& [user, ice] : by_user_) {
    if (ice->is_connected() || ice->openings_left_ == 0) continue;
    --ice->openings_left_;
    for (const Route& candidate : ice->candidates_) send(candidate, binding_indication());
  }
}

void IcePort::receive_stun(ByteSpan packet, const Route& from) {
  if (request_ && from.leads_to_same_peer(*stun_server_)) {
    if (const std::optional<Route> mapped = request_->read_response(packet)) {
      outside_ = mapped;
      request_.reset();
    }
    return;
  }
  Ice* ice = nullptr;
  const Bytes reply = answer_check(packet, from, [&](std::string_view user) {
    const auto found = by_user_.find(user);
    ice = found == by_user_.end() ? nullptr : found->second;
    return ice ? &ice->password_ : nullptr;
  });
  if (reply.empty()) return;
  const Sender sender{from.address.bytes, from.port};
  if (ice->senders_ < max_senders && by_sender_.emplace(sender, ice).second) ++ice->senders_;
  if (const auto known = by_sender_.find(sender); known == by_sender_.end() || known->second != ice) return;
  if (!ice->route_) ice->route_ = from;
  send(from, reply);
}

void IcePort::send(const Route& to, ByteSpan packet) {
  if (to.address.is_ipv4() || !bound_.is_ipv4()) pipe_->send(to, std::span(&packet, 1));
}

Ice::Ice(std::shared_ptr<IcePort> port, PacketSink on_packet)
    : port_(std::move(port)),
      on_packet_(std::move(on_packet)),
      user_(to_hex(random_digest()).substr(0, 16)),
      password_(to_hex(random_digest())),
      openings_left_(max_openings) {
  port_->by_user_[user_] = this;
  // The router may have forgotten the port since the last browser came.
  if (port_->stun_server_ && !port_->request_) {
    port_->request_.emplace();
    port_->requests_left_ = max_requests;
    port_->resend_at_ = {};
  }
}

Ice::~Ice() {
  port_->by_user_.erase(user_);
  std::erase_if(port_->by_sender_, [this](const auto& entry) { return entry.second == this; });
}

std::string Ice::answer(const Offer& offer, const std::string& own_fingerprint) const {
  std::vector<Candidate> own;
  for (const std::string& address : own_addresses(to_string(port_->bound_)))
    own.push_back({*parse_ip(address), port_->port_});
  if (const std::optional<Route>& outside = port_->outside_) own.push_back({outside->address, outside->port});
  return write_answer({user_, password_, own_fingerprint, offer.media_id}, own);
}

void Ice::add_candidate(const Candidate& candidate) {
  if (candidates_.size() < max_candidates) candidates_.push_back({candidate.address, candidate.port});
}

void Ice::send(ByteSpan packet) {
  if (route_) port_->send(*route_, packet);
}

}  // namespace sidelong
