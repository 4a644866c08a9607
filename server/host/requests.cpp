#include "server/host/requests.hpp"

#include <algorithm>
#include <utility>

#include "server/host/commands.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/bits.hpp"

namespace sidelong {
namespace {

constexpr std::chrono::seconds time_to_join{10};
constexpr std::size_t most_spectators = 32;

Farewell full_house(const Venue& venue) {
  return {Farewell::Cause::full,
          fmt::format("{} of {} players", venue.roster.people(), venue.config.max_players)};
}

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

// Handles what a client that has joined sends.
struct Request {
  Venue& venue;
  Connection& connection;
  Party& party;

  void reply(const std::string& text) const {
    venue.connections.send(connection.peer, ChatLine{.text = text});
  }

  void count_request() const {
    if (!connection.requests.take(venue.now)) throw Malformed("it sent too many requests");
  }

  void operator()(const Inputs& inputs) const {
    connection.inputs.accept(inputs, venue.tick + 1);
    if (inputs.snapshot) connection.snapshots.acknowledge(*inputs.snapshot);
  }

  void operator()(const Join& /*join*/) const { throw Malformed("it joined twice"); }

  void operator()(const SetSeat& set) const {
    count_request();
    const bool is_new = set.choice && party.seats[set.seat] == no_player;
    if (is_new && venue.roster.people() >= venue.config.max_players) {
      return reply(fmt::format("The server is full ({}).", full_house(venue).detail));
    }
    take_seat(venue, party, set.seat, set.choice);
  }

  void operator()(const WantLevel& want) const {
    if (want.round != venue.match.round().number) return;
    connection.level_sent = std::max(connection.level_sent, want.from);
    connection.level_wanted = want.up_to;
  }

  void operator()(const HaveLevel& have) const {
    connection.inputs.release_keys();
    venue.match.note_loaded(party, have.round);
  }

  void operator()(const Vote& vote) const {
    count_request();
    if (party.seats[vote.seat] != no_player) venue.match.vote(party.seats[vote.seat], vote.option);
  }

  void operator()(const Say& say) const {
    count_request();
    if (say.text.starts_with('/')) return command(say.text.substr(1));
    if (say.text.empty()) return;
    if (venue.muted.contains(party.key)) return reply("You are muted.");
    if (!party.chat.take(venue.now)) return reply("You are chatting too fast; that line was not sent.");
    const PlayerId from = std::ranges::min(party.seats);
    const std::string name = from == no_player ? "Spectator" : venue.roster.members().at(from).choice.name;
    venue.bulletin.post(ChatLine{from, name, say.text});
    venue.log(fmt::format("<{}> {}", name, say.text));
  }

  void operator()(const Leave& /*leave*/) const {
    if (party.has_seats()) venue.announce(venue.names_of(party) + " left");
    venue.expel(party.id, {Farewell::Cause::closing});
  }

  void command(const std::string& line) const {
    if (!venue.door.is_admin(party.key)) return reply("Only admins can give commands.");
    venue.log(fmt::format("{} ordered: {}", venue.names_of(party), line));
    const PeerId peer = connection.peer;  // the command may end this very connection
    const std::string answer = run_command(venue, line);
    for (std::size_t from = 0; from < answer.size();) {
      const std::size_t to = std::min(answer.find('\n', from), answer.size());
      venue.connections.send(peer, ChatLine{.text = answer.substr(from, to - from)});
      from = to + 1;
    }
  }
};

void receive(Venue& venue, Connection& connection, const NetEvent& event) {
  if (!connection.messages.take(venue.now)) {
    if (event.channel == Channel::unreliable) return;
    throw Malformed("it sent too many messages");
  }
  const std::optional<ClientMessage> message = decode_client_message(event.bytes);
  if (!message) return;
  if (connection.party) {
    std::visit(Request{venue, connection, *connection.party}, *message);
  } else if (const auto* join = std::get_if<Join>(&*message)) {
    admit(venue, connection.peer, *join);
  }
}

void hold_seats(Venue& venue, Party& party) {
  venue.roster.connect(party, std::nullopt);
  party.dropped_at = venue.now;
  if (!party.has_seats()) return venue.roster.remove_party(party.id);
  venue.announce(venue.names_of(party) + " lost the connection");
}

}  // namespace

void handle(Venue& venue, const NetEvent& event) {
  std::map<PeerId, Connection>& connections = venue.connections.all();
  if (event.kind == NetEvent::Kind::connected) {
    connections[event.peer] = {.peer = event.peer, .opened = venue.now};
    return;
  }
  const auto found = connections.find(event.peer);
  if (found == connections.end()) return;
  Party* const party = found->second.party;
  if (event.kind == NetEvent::Kind::disconnected) {
    connections.erase(found);
    if (party) hold_seats(venue, *party);
    return;
  }
  try {
    receive(venue, found->second, event);
  } catch (const Malformed& error) {
    venue.log(fmt::format("dropped {}: {}", venue.transport.info(event.peer).address, error.what()));
    venue.connections.dismiss(event.peer, {Farewell::Cause::broken, error.what()});
    if (party) venue.roster.remove_party(party->id);
  }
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
