#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/protocol/match_state.hpp"

// The messages about rooms, which are matches that players make beside a server's main one.
namespace sidelong {

struct RoomRequest {
  std::string code;  // empty to make a room, which the other fields then describe
  bool is_listed = false;
  bool opens_in_lobby = false;  // otherwise it starts at once, on the server's playlist

  bool operator==(const RoomRequest&) const = default;
};

// What a room's owner sets. It stays with the room when the owner changes.
struct RoomSettings {
  bool is_listed = false;
  bool holds_lobby = false;  // no round starts, though everybody is ready
  std::uint8_t bots = 0;
  std::uint8_t bot_strength = 1;  // from 0, easy, to 2
  Assists assists;

  bool operator==(const RoomSettings&) const = default;
};

// Sent to everybody in a room, on joining and whenever it changes.
struct RoomInfo {
  std::string code;
  PartyId owner = 0;
  RoomSettings settings;
  std::string level;  // the name of the level that is being played
  // Set if the server serves the page: its link, or empty if that is at the address that was joined.
  std::optional<std::string> page;

  bool operator==(const RoomInfo&) const = default;
};

// An owner's choice among the server's levels, by name. No names restart the round.
struct ChooseLevels {
  static constexpr std::size_t max_names = 64;

  std::vector<std::string> names;
  std::optional<ModeId> mode;  // with none, each level's own
  int cup_target = 0;          // above 0, the levels are a cup

  bool operator==(const ChooseLevels&) const = default;
};

struct SkipCheckpoint {
  bool operator==(const SkipCheckpoint&) const = default;
};

// Sent in place of Join. The server answers with a RoomList, and closes the connection.
struct ListRooms {
  bool operator==(const ListRooms&) const = default;
};

struct ListedRoom {
  std::string code;
  std::string owner;
  std::string level;  // its title
  std::string mode;   // its title, so that any client can show any mode
  std::uint16_t players = 0;

  bool operator==(const ListedRoom&) const = default;
};

struct RoomList {
  static constexpr std::size_t max_rooms = 48;

  bool has_rooms = false;  // whether the server lets players make any
  std::vector<ListedRoom> rooms;

  bool operator==(const RoomList&) const = default;
};

}  // namespace sidelong
