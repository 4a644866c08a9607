#include "server/host/requests.hpp"

#include <algorithm>
#include <sstream>

#include "server/host/admission.hpp"
#include "server/host/commands.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/bits.hpp"

namespace sidelong {
namespace {

// Handles what a client that has joined sends.
struct Request {
  HostContext& context;
  Connection& connection;
  Party& party;

  void reply(const std::string& text) const {
    context.connections.send(connection.peer, ChatLine{.text = text});
  }

  void count_request() const {
    if (!connection.requests.take(context.now)) throw Malformed("it sent too many requests");
  }

  void operator()(const Inputs& inputs) const {
    connection.inputs.accept(inputs, context.tick + 1);
    if (inputs.snapshot) connection.snapshots.acknowledge(*inputs.snapshot);
  }

  void operator()(const Join& /*join*/) const { throw Malformed("it joined twice"); }
  void operator()(const JoinRoom& /*join*/) const { throw Malformed("it joined twice"); }
  void operator()(const ListRooms& /*list*/) const { throw Malformed("it asked for rooms after joining"); }

  void operator()(const RoomSettings& settings) const { order(settings); }
  void operator()(const ChooseLevels& choice) const { order(choice); }
  void operator()(const SkipCheckpoint& skip) const { order(skip); }
  void operator()(const Browsing& browsing) const {
    if (is_owner()) context.owner->carry_out(browsing);
  }

  bool is_owner() const { return context.owner && context.owner->is(party); }

  void order(const auto& message) const {
    count_request();
    if (!is_owner()) return reply("Only a room's owner can do that.");
    try {
      context.owner->carry_out(message);
    } catch (const Error& error) {
      reply(error.what());
    }
  }

  void operator()(const SetSeat& set) const {
    count_request();
    const bool is_new = set.choice && party.seats[set.seat] == no_player;
    if (is_new && context.people_on_server() >= context.config.max_players) {
      return reply(fmt::format("The server is full ({}).", full_house(context).detail));
    }
    std::optional<SeatChoice> choice = set.choice;
    // A player who is in the round stays in it, and so cannot dodge an enemy by becoming unready.
    if (choice && !context.match.round().in_lobby && context.match.world().find(party.seats[set.seat]))
      choice->ready = true;
    take_seat(context, party, set.seat, choice);
    if (!is_new) return;
    const std::string& name = context.roster.members().at(party.seats[set.seat]).choice.name;
    context.log(fmt::format("{} took a seat, with key {}", name, to_hex(party.key)));
  }

  void operator()(const WantLevel& want) const {
    if (want.round != context.match.round().number) return;
    connection.level_sent = std::max(connection.level_sent, want.from);
    connection.level_wanted = want.up_to;
  }

  void operator()(const HaveLevel& have) const {
    connection.inputs.release_keys();
    context.match.note_loaded(party, have.round);
  }

  void operator()(const Vote& vote) const {
    count_request();
    if (party.seats[vote.seat] != no_player) context.match.vote(party.seats[vote.seat], vote.option);
  }

  void operator()(const Say& say) const {
    count_request();
    if (say.text.starts_with('/')) return command(say.text.substr(1));
    if (say.text.empty()) return;
    if (context.muted.contains(party.key)) return reply("You are muted.");
    if (!party.chat.take(context.now)) return reply("You are chatting too fast; that line was not sent.");
    const std::string& name = context.speaker_of(party);
    context.replicator.post(ChatLine{std::ranges::min(party.seats), name, say.text});
    context.log(fmt::format("<{}> {}", name, say.text));
  }

  void operator()(const Leave& /*leave*/) const {
    if (party.has_seats()) context.announce(context.names_of(party) + " left");
    context.expel(party.id, {DisconnectNotice::Cause::closing});
  }

  void command(const std::string& line) const {
    const bool is_admin = context.access.is_admin(party.key);
    if (!is_admin && !is_owner())
      return reply(context.owner ? "Only the room's owner and admins can give commands."
                                 : "Only admins can give commands.");
    context.log(fmt::format("{} ordered: {}", context.names_of(party), line));
    // The command may end this very connection, so the reply looks the connection up by id.
    context.commands.submit(
        context, line, is_admin ? Authority::admin : Authority::owner,
        [&connections = context.connections, peer = connection.peer](const std::string& answer) {
          std::istringstream lines(answer);
          for (std::string text; std::getline(lines, text);) connections.send(peer, ChatLine{.text = text});
        });
  }
};

void hand_over(HostContext& context, PeerId peer, const JoinRoom& join) {
  RoomDirectory* const directory = context.config.directory;
  std::optional<DisconnectNotice> refusal =
      context.access.refusal(context.transport.info(peer), join.join.password, context.now);
  if (!refusal) {
    refusal = directory ? directory->hand_over(peer, join)
                        : DisconnectNotice{DisconnectNotice::Cause::no_such_room, "it has no rooms"};
  }
  if (refusal) return refuse(context, peer, *refusal);
  context.connections.all().erase(peer);
}

void list_rooms(HostContext& context, PeerId peer) {
  context.connections.send(peer,
                           context.config.directory ? context.config.directory->listed_rooms() : RoomList{});
  context.connections.dismiss(peer, {DisconnectNotice::Cause::closing});
}

void receive(HostContext& context, Connection& connection, const NetEvent& event) {
  if (!connection.messages.take(context.now)) {
    if (event.channel == Channel::unreliable) return;
    throw Malformed("it sent too many messages");
  }
  const std::optional<ClientMessage> message = decode_client_message(event.bytes);
  if (!message) return;
  // A room reads this channel during its tick, when it must not reach the other rooms.
  if (context.owner && event.channel == Channel::unreliable && !std::holds_alternative<Inputs>(*message))
    return;
  if (connection.party) {
    std::visit(Request{context, connection, *connection.party}, *message);
  } else if (const auto* join = std::get_if<Join>(&*message)) {
    admit(context, connection.peer, *join);
  } else if (const auto* join_room = std::get_if<JoinRoom>(&*message)) {
    hand_over(context, connection.peer, *join_room);
  } else if (std::holds_alternative<ListRooms>(*message)) {
    list_rooms(context, connection.peer);
  }
}

}  // namespace

void handle(HostContext& context, const NetEvent& event) {
  std::map<PeerId, Connection>& connections = context.connections.all();
  if (event.kind == NetEvent::Kind::connected) {
    connections[event.peer] = {.peer = event.peer, .opened = context.now};
    return;
  }
  const auto found = connections.find(event.peer);
  if (found == connections.end()) return;
  Party* const party = found->second.party;
  if (event.kind == NetEvent::Kind::disconnected) {
    connections.erase(found);
    if (party) hold_seats(context, *party);
    return;
  }
  try {
    receive(context, found->second, event);
  } catch (const Malformed& error) {
    context.drop(event.peer, error);
  } catch (const std::exception& error) {
    ++context.faults;
    context.drop(event.peer, error);
  }
}

}  // namespace sidelong
