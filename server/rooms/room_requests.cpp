// What players and admins ask of the rooms: making, finding, listing and closing them.
#include <algorithm>

#include "server/rooms/rooms.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {
namespace {

// No two of these rhyme or look alike, and without vowels they spell no word. Six give 7.5 million codes.
constexpr std::string_view code_symbols = "HKLMRTWXY24579";
constexpr std::size_t code_length = 6;

DisconnectNotice no_such_room(std::string why) {
  return {DisconnectNotice::Cause::no_such_room, std::move(why)};
}

}  // namespace

std::optional<DisconnectNotice> Rooms::hand_over(PeerId peer, const JoinRoom& join) {
  if (join.room.code.empty()) return make_room(peer, join);
  const PeerInfo info = transport_.info(peer);
  Room* const room = with_code(join.room.code);
  RateLimiter& guesses = wrong_codes_.of(network_of(info.address), now_);
  // Taking a right code now would answer the guess. A client that is coming back to its seats is not
  // guessing.
  if (guesses.is_spent(now_) && !(room && room->host.holds_seats_for(info.key, join.join.token)))
    return no_such_room("too many wrong codes have come from your address; wait 10 seconds");
  if (!room) {
    guesses.take(now_);
    return no_such_room("no room has that code; check it, or ask whether the room has ended");
  }
  enter(*room, peer, join.join);
  return std::nullopt;
}

std::optional<DisconnectNotice> Rooms::make_room(PeerId peer, const JoinRoom& join) {
  if (rooms_.size() >= config_.max_rooms)
    return no_such_room(fmt::format("it is at its limit of {} rooms; try again later", config_.max_rooms));
  const std::string address = transport_.info(peer).address;
  if (!is_loopback(address) && !made_rooms_.of(network_of(address), now_).take(now_))
    return no_such_room("too many rooms have been made from your address; wait 30 seconds");

  const std::uint64_t number = ++last_number_;
  const std::string code = unused_code();
  HostConfig config = template_;
  config.playlist = levels_.playlist();
  config.opens_in_lobby = join.room.opens_in_lobby;
  config.seed = config_.random();
  config.room = {code, join.room.is_listed, [this](const std::string& name) { return levels_.find(name); }};
  if (template_.log) config.log = [this, number](const std::string& line) { log(number, line); };
  Room& room = *rooms_.emplace_back(std::make_unique<Room>(transport_, records_, std::move(config)));
  room.number = number;
  room.code = code;
  room.occupied_at = now_;
  enter(room, peer, join.join);
  if (room.host.is_idle()) room.closed_because = "its maker was refused";
  return std::nullopt;
}

void Rooms::enter(Room& room, PeerId peer, const Join& join) {
  room_of_.set(peer, &room);
  room.host.admit(peer, join, now_);
}

std::string Rooms::unused_code() {
  std::string code(code_length, ' ');
  do {
    for (char& symbol : code) symbol = code_symbols[config_.random() % code_symbols.size()];
  } while (with_code(code));
  return code;
}

Rooms::Room* Rooms::with_code(const std::string& code) {
  const auto found = std::ranges::find(rooms_, code, &Room::code);
  return found == rooms_.end() ? nullptr : found->get();
}

Host* Rooms::find(const std::string& code) {
  Room* const room = with_code(code);
  return room ? &room->host : nullptr;
}

Rooms::Room& Rooms::named(const std::string& number_or_code) {
  for (const auto& room : rooms_) {
    if (number_or_code == std::to_string(room->number) ||
        lower_case(number_or_code) == lower_case(room->code))
      return *room;
  }
  throw Error("There is no room {}; rooms lists them.", in_quotes(number_or_code));
}

std::vector<ListedRoom> Rooms::listings() const {
  std::vector<ListedRoom> listed;
  for (const auto& room : rooms_) {
    ListedRoom listing = room->host.listing();
    if (!listing.code.empty() && !listing.owner.empty()) listed.push_back(std::move(listing));
  }
  std::ranges::reverse(listed);  // newest first
  return listed;
}

RoomList Rooms::listed_rooms() const {
  RoomList list{true, listings()};
  list.rooms.resize(std::min(list.rooms.size(), RoomList::max_rooms));
  return list;
}

std::string Rooms::describe_rooms() const {
  std::string answer = fmt::format("{} of {} rooms", rooms_.size(), config_.max_rooms);
  for (const auto& room : rooms_) {
    const auto [code, owner, level, mode, players] = room->host.listing();
    answer += fmt::format("\nroom {} ({}): {}, {} players, {}", room->number, code.empty() ? "private" : code,
                          owner.empty() ? "no owner" : "owned by " + owner, players, level);
  }
  return answer;
}

std::string Rooms::run_in_room(const std::string& room, const std::string& line) {
  return named(room).host.run_in_room(line);
}

std::string Rooms::close_room(const std::string& room) {
  Room& closed = named(room);
  closed.closed_because = "an admin closed the room";
  return fmt::format("Closed room {}.", closed.number);
}

void Rooms::announce_in_rooms(const std::string& text) {
  for (const auto& room : rooms_) room->host.announce(text);
}

}  // namespace sidelong
