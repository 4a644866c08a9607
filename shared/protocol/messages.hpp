#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/protocol/limits.hpp"
#include "shared/protocol/match_state.hpp"
#include "shared/protocol/room_messages.hpp"

namespace sidelong {

// What one connection's seats do during one tick.
struct SeatInputs {
  std::array<Keys, limits::seats> keys{};
  std::uint8_t lag_ticks = 0;
  std::uint8_t lantern_lag_ticks = 0;  // travels in the extension, as does key::call

  bool operator==(const SeatInputs&) const = default;
};

// Holds the inputs of every tick since the client's newest snapshot, so the next packet covers a lost one.
struct Inputs {
  static constexpr Tick tick_modulus = 1024;
  static constexpr Tick max_ticks = 64;

  struct Run {
    SeatInputs inputs;
    std::uint8_t ticks = 1;

    bool operator==(const Run&) const = default;
  };

  std::uint16_t newest_tick = 0;         // the server's, modulo tick_modulus
  std::optional<std::uint8_t> snapshot;  // the label of the newest one received
  std::vector<Run> runs;                 // newest first

  bool operator==(const Inputs&) const = default;
};

using SeatChoices = std::array<std::optional<SeatChoice>, limits::seats>;

struct Join {
  std::string password;
  Digest token{};
  SeatChoices seats;
  bool is_automatic = false;  // bots drive the seats, so they set no records

  // The extension, which 0.1.0 does not send.
  int newest_rules = 1;        // the highest rules version that the client can play
  std::string spectator_name;  // its name while it has no seat

  bool operator==(const Join&) const = default;
};

// Sent in place of Join, so that a server that knows no rooms cannot seat the client in its main one.
struct JoinRoom {
  RoomRequest room;
  Join join;

  bool operator==(const JoinRoom&) const = default;
};

struct SetSeat {
  std::uint8_t seat = 0;
  std::optional<SeatChoice> choice;

  bool operator==(const SetSeat&) const = default;
};

// Lets the server send the round's level up to this byte, so a download never outruns its link.
struct WantLevel {
  std::uint32_t round = 0;
  std::uint32_t from = 0;  // the client has this much, perhaps from an earlier round or connection
  std::uint32_t up_to = 0;

  bool operator==(const WantLevel&) const = default;
};

struct HaveLevel {
  std::uint32_t round = 0;

  bool operator==(const HaveLevel&) const = default;
};

struct Vote {
  std::uint8_t seat = 0;
  std::uint8_t option = 0;

  bool operator==(const Vote&) const = default;
};

struct Say {
  std::string text;

  bool operator==(const Say&) const = default;
};

struct Leave {
  bool operator==(const Leave&) const = default;
};

struct Welcome {
  std::string server_name;
  PartyId party = 0;

  bool operator==(const Welcome&) const = default;
};

// The last message of a connection that the server ends.
struct DisconnectNotice {
  // `no_such_room` goes only to a client that has asked for a room, since 0.1.0 cannot read it.
  enum class Cause : std::uint8_t { wrong_password, full, banned, kicked, closing, broken, no_such_room };

  Cause cause = Cause::closing;
  std::string detail;

  bool operator==(const DisconnectNotice&) const = default;
};

struct RosterChange {
  static constexpr std::size_t max_members = 128;

  std::vector<Member> members;  // new or changed
  std::vector<PlayerId> gone;

  bool operator==(const RosterChange&) const = default;
};

// What a tick changed besides where players are. A joiner gets the whole round so far in the same form.
struct Changes {
  static constexpr std::size_t max_entries = 256;

  struct NewScore {
    PlayerId player = 0;
    Score score;

    bool operator==(const NewScore&) const = default;
  };

  Tick tick = 0;  // in the round's ticks
  Tick ends_at = never;
  std::vector<Mark> marks;
  std::vector<NewScore> scores;
  Events events;                     // only those that poses do not show
  std::vector<SpilledCoin> spilled;  // all of them
  std::vector<DoorChange> doors;     // the extension

  bool operator==(const Changes&) const = default;
};

struct SpectatorList {
  static constexpr std::size_t max_spectators = 256;

  std::vector<Spectator> spectators;  // the whole list

  bool operator==(const SpectatorList&) const = default;
};

struct VoteCount {
  std::vector<int> votes;  // the count for each option

  bool operator==(const VoteCount&) const = default;
};

struct LevelPiece {
  static constexpr std::size_t max_bytes = 4096;

  std::uint32_t round = 0;
  Bytes bytes;  // the next bytes of the level

  bool operator==(const LevelPiece&) const = default;
};

// A message's id is its place in its list, so new ones go at the end.
using ClientMessage = std::variant<Inputs, Join, SetSeat, WantLevel, HaveLevel, Vote, Say, Leave, JoinRoom,
                                   ListRooms, RoomSettings, ChooseLevels, SkipCheckpoint, Browsing>;
// Reliable. The server's unreliable channel carries snapshots.
using ServerMessage =
    std::variant<Welcome, DisconnectNotice, RosterChange, Round, Changes, Results, VoteCount, ChatLine,
                 LevelPiece, SpectatorList, Browsing, RoomInfo, RoomList>;

// A message with its bytes, which are encoded once for all clients.
struct EncodedMessage {
  ServerMessage message;
  Bytes bytes;
};

Bytes encode(const ClientMessage& message);
Bytes encode(const ServerMessage& message);

// Returns nothing for a message id from a later version. Throws Malformed.
std::optional<ClientMessage> decode_client_message(ByteSpan bytes);
std::optional<ServerMessage> decode_server_message(ByteSpan bytes);

template <typename... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace sidelong
