#include "server/host/admission.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::chrono::seconds time_to_join{10};
constexpr std::size_t most_spectators = 32;

// The seats that a join ends up with: a returning party that asks for none keeps those it had.
SeatChoices seats_after(const Venue& venue, const Party* returning, const SeatChoices& asked) {
  if (!returning) return asked;
  const bool asks_for_none = std::ranges::count(asked, std::optional<SeatChoice>()) == std::ssize(asked);
  SeatChoices seats = asked;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (returning->seats[seat] == no_player || (!asked[seat] && !asks_for_none)) continue;
    const SeatChoice& held = venue.roster.members().at(returning->seats[seat]).choice;
    if (!asked[seat] || asked[seat]->name.empty() || asked[seat]->name == held.name) seats[seat] = held;
  }
  return seats;
}

bool has_room_for(const Venue& venue, const Party* returning, const SeatChoices& seats) {
  const std::size_t wanted = seats.size() - std::ranges::count(seats, std::optional<SeatChoice>());
  const std::size_t held = returning ? seats.size() - std::ranges::count(returning->seats, no_player) : 0;
  if (wanted > 0) return venue.roster.people() - held + wanted <= venue.config.max_players;
  const auto is_spectator = [](const auto& entry) { return !entry.second.has_seats(); };
  return returning ||
         std::cmp_less(std::ranges::count_if(venue.roster.parties(), is_spectator), most_spectators);
}

}  // namespace

Farewell full_house(const Venue& venue) {
  return {Farewell::Cause::full,
          fmt::format("{} of {} players", venue.roster.people(), venue.config.max_players)};
}

void take_seat(Venue& venue, Party& party, std::size_t seat, const std::optional<SeatChoice>& choice) {
  if (choice && party.seats[seat] == no_player)
    venue.bots.muster(venue.config.max_players - venue.roster.people() - 1);
  venue.roster.set_seat(party, seat, choice);
}

void admit(Venue& venue, PeerId peer, const Join& join) {
  const PeerInfo info = venue.transport.info(peer);
  Party* returning = venue.roster.find_party(info.key, join.token);
  const SeatChoices seats = seats_after(venue, returning, join.seats);
  std::optional<Farewell> refusal = venue.door.refusal(info, join.password, venue.now);
  if (!refusal && !has_room_for(venue, returning, seats)) refusal = full_house(venue);
  if (refusal) {
    constexpr std::array causes{"wrong password", "full", "banned"};
    venue.log(
        fmt::format("refused {}: {}", info.address, causes.at(static_cast<std::size_t>(refusal->cause))));
    return venue.connections.dismiss(peer, *refusal);
  }

  Party& party = returning ? *returning : venue.roster.add_party();
  if (party.peer)
    venue.connections.dismiss(*party.peer, {Farewell::Cause::kicked, "you joined again from elsewhere"});
  party.key = info.key;
  party.token = join.token;
  party.is_automatic = join.is_automatic;
  party.address = info.address;
  venue.roster.connect(party, peer);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat]) take_seat(venue, party, seat, std::nullopt);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) take_seat(venue, party, seat, seats[seat]);
  venue.connections.all().at(peer).party = &party;
  venue.connections.send(peer, Welcome{venue.config.name, party.id});
  if (party.has_seats())
    venue.bulletin.post(ChatLine{.text = venue.names_of(party) + (returning ? " came back" : " joined")});
  venue.log(
      fmt::format("{} joined from {} with key {}", venue.names_of(party), info.address, to_hex(info.key)));
}

void hold_seats(Venue& venue, Party& party) {
  venue.roster.connect(party, std::nullopt);
  party.dropped_at = venue.now;
  if (!party.has_seats()) return venue.roster.remove_party(party.id);
  venue.announce(venue.names_of(party) + " lost the connection");
}

void enforce_deadlines(Venue& venue) {
  std::vector<PeerId> loiterers;
  for (const auto& [peer, connection] : venue.connections.all()) {
    if (!connection.party && venue.now - connection.opened > time_to_join) loiterers.push_back(peer);
  }
  for (const PeerId peer : loiterers)
    venue.connections.dismiss(peer, {Farewell::Cause::broken, "it never joined"});

  std::vector<PartyId> overdue;
  for (const auto& [id, party] : venue.roster.parties()) {
    if (party.is_away() && venue.now - party.dropped_at > limits::seat_hold) overdue.push_back(id);
  }
  for (const PartyId id : overdue) {
    venue.announce(venue.names_of(venue.roster.parties().at(id)) + " left");
    venue.roster.remove_party(id);
  }
}

}  // namespace sidelong
