#include "server/rtc/stun.hpp"

#include <stun/usages/bind.h>
#include <stun/usages/ice.h>

#include "shared/os/desktop/socket_address.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_stun_bytes = 1280;

void start_agent(StunAgent& agent, int flags) {
  stun_agent_init(&agent, STUN_ALL_KNOWN_ATTRIBUTES, STUN_COMPATIBILITY_RFC5389,
                  static_cast<StunAgentUsageFlags>(flags));
}

struct Check {
  const PasswordOf& password_of;
  bool is_signed = false;
};

bool find_password(StunAgent* /*agent*/, StunMessage* /*message*/, std::uint8_t* name,
                   std::uint16_t name_size, std::uint8_t** password, std::size_t* password_size,
                   void* context) {
  Check& check = *static_cast<Check*>(context);
  const std::string_view ours_and_theirs = text_of({name, name ? name_size : 0U});
  const std::string* const known = check.password_of(ours_and_theirs.substr(0, ours_and_theirs.find(':')));
  if (!known) return false;
  *password = const_cast<std::uint8_t*>(bytes_of(*known).data());
  *password_size = known->size();
  return check.is_signed = true;
}

}  // namespace

Bytes answer_check(ByteSpan packet, const Route& from, const PasswordOf& password_of) {
  StunAgent agent;
  start_agent(agent, STUN_AGENT_USAGE_SHORT_TERM_CREDENTIALS | STUN_AGENT_USAGE_USE_FINGERPRINT);
  StunMessage request;
  Check check{password_of};
  if (stun_agent_validate(&agent, &request, packet.data(), packet.size(), find_password, &check) !=
          STUN_VALIDATION_SUCCESS ||
      !check.is_signed || stun_message_get_class(&request) != STUN_REQUEST) {
    return {};
  }
  const SocketAddress sender = SocketAddress::of(from.address, from.port, family_of(from.address));
  sockaddr_storage stored{};
  std::memcpy(&stored, &sender, sizeof sender);
  Bytes reply(max_stun_bytes);
  std::size_t size = reply.size();
  StunMessage message;
  bool controls = false;
  const StunUsageIceReturn result = stun_usage_ice_conncheck_create_reply(
      &agent, &request, &message, reply.data(), &size, &stored, sender.size(), &controls, 0,
      STUN_USAGE_ICE_COMPATIBILITY_RFC5245);
  reply.resize(result == STUN_USAGE_ICE_RETURN_SUCCESS ? size : 0);
  return reply;
}

Bytes binding_indication() {
  StunAgent agent;
  start_agent(agent, STUN_AGENT_USAGE_USE_FINGERPRINT);
  StunMessage message;
  Bytes bytes(max_stun_bytes);
  bytes.resize(stun_usage_bind_keepalive(&agent, &message, bytes.data(), bytes.size()));
  return bytes;
}

BindingRequest::BindingRequest() : bytes_(max_stun_bytes) {
  start_agent(agent_, STUN_AGENT_USAGE_IGNORE_CREDENTIALS);
  StunMessage message;
  bytes_.resize(stun_usage_bind_create(&agent_, &message, bytes_.data(), bytes_.size()));
}

std::optional<Route> BindingRequest::read_response(ByteSpan packet) {
  StunMessage response;
  if (stun_agent_validate(&agent_, &response, packet.data(), packet.size(), nullptr, nullptr) !=
      STUN_VALIDATION_SUCCESS)
    return std::nullopt;
  std::array<sockaddr_storage, 2> addresses{};
  std::array<socklen_t, 2> sizes{sizeof addresses[0], sizeof addresses[1]};
  auto* const mapped = reinterpret_cast<SocketAddress*>(addresses.data());
  if (stun_usage_bind_process(&response, &mapped->any, sizes.data(),
                              reinterpret_cast<sockaddr*>(&addresses[1]),
                              &sizes[1]) != STUN_USAGE_BIND_RETURN_SUCCESS) {
    return std::nullopt;
  }
  return Route{ip_of(mapped->any), mapped->port()};
}

}  // namespace sidelong
