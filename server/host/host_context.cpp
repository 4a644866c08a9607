#include "server/host/host_context.hpp"

#include "shared/base/text.hpp"

namespace sidelong {

HostContext::HostContext(Transport& network, Records& stored, HostConfig settings)
    : transport(network), records(stored), config(std::move(settings)) {
  config.name = clean_input(config.name, limits::server_name_characters);
  config.max_players = std::min(config.max_players, limits::players);
  config.playlist.clear();  // the match has its own copy, which changes when a level is saved
  if (config.room) owner.emplace(*this);
}

void HostContext::log(const std::string& line) const {
  if (config.log) config.log(line);
}

void HostContext::announce(const std::string& text) {
  const std::string line = clean_text(text, limits::notice_characters);
  replicator.post(ChatLine{.text = line});
  log(line);
}

std::string HostContext::names_of(const Party& party) const {
  std::string names;
  for (const PlayerId id : party.seats) {
    if (id != no_player) names += (names.empty() ? "" : ", ") + roster.members().at(id).choice.name;
  }
  return names.empty() ? party.name + " (watching)" : names;
}

const std::string& HostContext::speaker_of(const Party& party) const {
  const PlayerId first = std::ranges::min(party.seats);
  return first == no_player ? party.name : roster.members().at(first).choice.name;
}

void HostContext::expel(PartyId id, const DisconnectNotice& notice) {
  if (const std::optional<PeerId> peer = roster.parties().at(id).peer) connections.dismiss(*peer, notice);
  roster.remove_party(id);
}

void HostContext::drop(PeerId peer, const std::exception& error) {
  log(fmt::format("dropped {}: {}", transport.info(peer).address, error.what()));
  const auto found = connections.all().find(peer);
  if (found == connections.all().end()) return;
  const Party* party = found->second.party;
  connections.dismiss(peer, {DisconnectNotice::Cause::broken, error.what()});
  if (party) roster.remove_party(party->id);
}

}  // namespace sidelong
