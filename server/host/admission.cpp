#include "server/host/admission.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/base/text.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {
namespace {

constexpr std::chrono::seconds time_to_join{10};
constexpr std::size_t max_spectators = 32;

// Returns the seats that a join ends up with: a returning party that asks for none keeps those it had.
SeatChoices seats_after(const HostContext& context, const Party* returning, const SeatChoices& asked) {
  if (!returning) return asked;
  const bool asks_for_none = std::ranges::count(asked, std::optional<SeatChoice>()) == std::ssize(asked);
  SeatChoices seats = asked;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (returning->seats[seat] == no_player || (!asked[seat] && !asks_for_none)) continue;
    const SeatChoice& held = context.roster.members().at(returning->seats[seat]).choice;
    if (!asked[seat] || asked[seat]->name.empty() || asked[seat]->name == held.name) seats[seat] = held;
  }
  return seats;
}

bool has_room_for(const HostContext& context, const Party* returning, const SeatChoices& seats) {
  const std::size_t wanted = seats.size() - std::ranges::count(seats, std::optional<SeatChoice>());
  const std::size_t held = returning ? seats.size() - std::ranges::count(returning->seats, no_player) : 0;
  if (wanted > 0) return context.people_on_server() - held + wanted <= context.config.max_players;
  const auto is_spectator = [](const auto& entry) { return !entry.second.has_seats(); };
  return returning ||
         std::cmp_less(std::ranges::count_if(context.roster.parties(), is_spectator), max_spectators);
}

// A client that has crashed still has its old connection, which does not count against its new one.
bool is_address_full(const HostContext& context, const Party* returning, const std::string& address) {
  if (!context.config.max_per_address) return false;
  const std::string network = network_of(address);
  const RoomDirectory* const directory = context.config.directory;
  const std::size_t clients =
      directory ? directory->clients_from(network) : context.roster.clients_from(network);
  const std::size_t own = returning && returning->peer && returning->network == network ? 1 : 0;
  return clients - own >= context.config.max_per_address(address);
}

}  // namespace

DisconnectNotice full_house(const HostContext& context) {
  return {DisconnectNotice::Cause::full,
          fmt::format("{} of {} players", context.people_on_server(), context.config.max_players)};
}

void take_seat(HostContext& context, Party& party, std::size_t seat,
               const std::optional<SeatChoice>& choice) {
  if (choice && party.seats[seat] == no_player)
    context.bots.fill_to(context.config.max_players - context.roster.people() - 1);
  context.roster.set_seat(party, seat, choice);
}

void refuse(HostContext& context, PeerId peer, const DisconnectNotice& refusal) {
  using Cause = DisconnectNotice::Cause;
  const std::string cause = refusal.cause == Cause::wrong_password ? "wrong password"
                            : refusal.cause == Cause::full         ? "full"
                            : refusal.cause == Cause::banned       ? "banned"
                                                                   : refusal.detail;
  context.log(fmt::format("refused {}: {}", context.transport.info(peer).address, cause));
  context.connections.dismiss(peer, refusal);
}

void admit(HostContext& context, PeerId peer, const Join& join) {
  const PeerInfo info = context.transport.info(peer);
  Party* returning = context.roster.find_party(info.key, join.token);
  const SeatChoices seats = seats_after(context, returning, join.seats);
  std::optional<DisconnectNotice> refusal = context.access.refusal(info, join.password, context.now);
  if (!refusal && !has_room_for(context, returning, seats)) refusal = full_house(context);
  if (!refusal && is_address_full(context, returning, info.address)) {
    refusal =
        DisconnectNotice{DisconnectNotice::Cause::full, "it takes no more connections from your address"};
  }
  if (refusal) return refuse(context, peer, *refusal);

  if (context.roster.parties().empty()) context.match.fall_back_to(join.newest_rules);
  Party& party = returning ? *returning : context.roster.add_party();
  if (party.peer)
    context.connections.dismiss(*party.peer,
                                {DisconnectNotice::Cause::kicked, "you joined again from elsewhere"});
  party.key = info.key;
  party.token = join.token;
  party.is_automatic = join.is_automatic;
  party.newest_rules = join.newest_rules;
  party.address = info.address;
  party.network = network_of(info.address);
  context.roster.connect(party, peer);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat]) take_seat(context, party, seat, std::nullopt);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) take_seat(context, party, seat, seats[seat]);
  if (!party.has_seats()) context.roster.name_spectator(party, join.spectator_name);
  context.connections.all().at(peer).party = &party;
  context.connections.send(peer, Welcome{context.config.name, party.id});
  if (party.has_seats())
    context.replicator.post(
        ChatLine{.text = context.names_of(party) + (returning ? " came back" : " joined")});
  context.log(
      fmt::format("{} joined from {} with key {}", context.names_of(party), info.address, to_hex(info.key)));
}

void dismiss_outdated_clients(HostContext& context) {
  const Level& level = *context.match.played().level;
  if (context.roster.common_rules() >= level.rules) return;
  std::vector<PartyId> outdated;
  for (const auto& [id, party] : context.roster.parties()) {
    if (party.newest_rules < level.rules) outdated.push_back(id);
  }
  for (const PartyId id : outdated) {
    context.announce(context.names_of(context.roster.parties().at(id)) +
                     " left, and needs a newer Sidelong for this level");
    // 0.1.0 knows no better cause than this one.
    context.expel(id,
                  {DisconnectNotice::Cause::kicked,
                   fmt::format("{} needs a newer Sidelong; update, and join again", in_quotes(level.title))});
  }
}

void hold_seats(HostContext& context, Party& party) {
  context.roster.connect(party, std::nullopt);
  party.dropped_at = context.now;
  if (!party.has_seats()) return context.roster.remove_party(party.id);
  context.announce(context.names_of(party) + " lost the connection");
}

void enforce_deadlines(HostContext& context) {
  context.roster.expire_tallies(context.now);
  std::vector<PeerId> loiterers;
  for (const auto& [peer, connection] : context.connections.all()) {
    if (!connection.party && context.now - connection.opened > time_to_join) loiterers.push_back(peer);
  }
  for (const PeerId peer : loiterers)
    context.connections.dismiss(peer, {DisconnectNotice::Cause::broken, "it never joined"});

  std::vector<PartyId> overdue;
  for (const auto& [id, party] : context.roster.parties()) {
    if (party.is_away() && context.now - party.dropped_at > limits::seat_hold) overdue.push_back(id);
  }
  for (const PartyId id : overdue) {
    context.announce(context.names_of(context.roster.parties().at(id)) + " left");
    context.roster.remove_party(id);
  }
}

}  // namespace sidelong
