#include "server/rtc/ice.hpp"

#include <algorithm>

#include "shared/os/interfaces.hpp"

namespace sidelong {
namespace {

constexpr guint component = 1;
// Each is an address that a visitor can make us send checks to.
constexpr int max_candidates = 4;

NiceAddress nice_address_of(const IpAddress& ip, std::uint16_t port) {
  NiceAddress address{};
  nice_address_set_from_string(&address, to_string(ip).c_str());
  nice_address_set_port(&address, port);
  return address;
}

std::string take_text(gchar* text) { return Owned<gchar, g_free>(text).get(); }

}  // namespace

Ice::Ice(const IceConfig& config, const Offer& offer, PacketSink on_packet)
    : context_(config.context.get()),
      on_packet_(std::move(on_packet)),
      agent_(nice_agent_new(context_, NICE_COMPATIBILITY_RFC5245)) {
  NiceAgent* const agent = agent_.get();
  g_object_set(agent, "controlling-mode", FALSE, "upnp", FALSE, "ice-tcp", FALSE, nullptr);
  if (config.stun)
    g_object_set(agent, "stun-server", to_string(config.stun->address).c_str(), "stun-server-port",
                 guint{config.stun->port}, nullptr);
  // Each address costs a socket that every tick polls, so link-local ones are left out.
  for (const std::string& own : own_addresses(to_string(config.bound))) {
    NiceAddress address = nice_address_of(*parse_ip(own), 0);
    nice_agent_add_local_address(agent, &address);
  }
  stream_ = nice_agent_add_stream(agent, 1);
  const auto on_gathered = +[](NiceAgent*, guint, Ice* self) { self->has_gathered_ = true; };
  g_signal_connect(agent, "candidate-gathering-done", G_CALLBACK(on_gathered), this);
  const auto on_data = [](NiceAgent*, guint, guint, guint size, gchar* data, gpointer self) {
    static_cast<Ice*>(self)->on_packet_(bytes_of({data, size}));
  };
  nice_agent_attach_recv(agent, stream_, component, context_, on_data, this);
  nice_agent_set_remote_credentials(agent, stream_, offer.user.c_str(), offer.password.c_str());
  nice_agent_gather_candidates(agent, stream_);
}

// The agent may outlive our reference, so it must forget us first.
Ice::~Ice() {
  g_signal_handlers_disconnect_by_data(agent_.get(), this);
  nice_agent_attach_recv(agent_.get(), stream_, component, context_, nullptr, nullptr);
}

std::string Ice::answer(const Offer& offer, const std::string& own_fingerprint) const {
  gchar* user = nullptr;
  gchar* password = nullptr;
  nice_agent_get_local_credentials(agent_.get(), stream_, &user, &password);
  std::vector<std::string> lines;
  for (GSList* list = nice_agent_get_local_candidates(agent_.get(), stream_, component); list;
       list = g_slist_delete_link(list, list)) {
    const Owned<NiceCandidate, nice_candidate_free> candidate(static_cast<NiceCandidate*>(list->data));
    lines.push_back(take_text(nice_agent_generate_local_candidate_sdp(agent_.get(), candidate.get())));
  }
  return write_answer({take_text(user), take_text(password), own_fingerprint, offer.media_id}, lines);
}

void Ice::add_candidate(const Candidate& candidate) {
  if (candidates_ == max_candidates) return;
  const Owned<NiceCandidate, nice_candidate_free> remote(
      nice_candidate_new(NICE_CANDIDATE_TYPE_SERVER_REFLEXIVE));
  remote->addr = nice_address_of(candidate.address, candidate.port);
  remote->priority = std::max(candidate.priority, 1U);
  remote->stream_id = stream_;
  remote->component_id = component;
  remote->foundation[0] = static_cast<char>('1' + candidates_++);
  const GSList list{remote.get(), nullptr};
  nice_agent_set_remote_candidates(agent_.get(), stream_, component, &list);
}

bool Ice::is_connected() const {
  const NiceComponentState state = nice_agent_get_component_state(agent_.get(), stream_, component);
  return state == NICE_COMPONENT_STATE_CONNECTED || state == NICE_COMPONENT_STATE_READY;
}

void Ice::send(ByteSpan packet) {
  nice_agent_send(agent_.get(), stream_, component, packet.size(),
                  reinterpret_cast<const gchar*>(packet.data()));
}

}  // namespace sidelong
