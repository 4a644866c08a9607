#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/host/room_directory.hpp"
#include "shared/bot/bot.hpp"
#include "shared/protocol/level_bundle.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/protocol/replay.hpp"

namespace sidelong {

// A level and the mode to play it in.
struct Stage {
  std::string source;  // the path or name that it was loaded by
  LevelPtr level;
  std::shared_ptr<const LevelBundle> bundle;
  ModeId mode = ModeId::coop;

  // Returns the name of its file, without the folder or extension.
  std::string name() const { return std::filesystem::path(source).stem().string(); }
};

// With no mode, uses the level's default. Throws Error, naming `source`, if the level cannot be played so.
Stage make_stage(const std::string& source, LevelPtr level, std::optional<ModeId> mode);

// Returns the same packed level in another mode. Throws Error if it cannot be played in that.
Stage with_mode(Stage stage, ModeId mode);

// What makes a host a room that players have made.
struct RoomConfig {
  std::string code;
  bool is_listed = false;
  // Returns one of the levels that the server shares between its rooms, in its own mode. Throws Error.
  std::function<Stage(const std::string& name)> find_stage;
};

struct HostConfig {
  std::string name = "Sidelong";
  std::string password;          // empty for none
  std::vector<Stage> playlist;   // at least one; play starts with the first
  std::size_t max_players = 64;  // in all the rooms of `directory` together
  std::size_t bots = 0;          // they play while somebody is connected, and give up their places to people
  Strength bot_strength = Strength::medium;
  bool opens_in_lobby = false;
  std::optional<Stage> lobby;  // a level in which ready players run about while they wait
  std::vector<Digest> admins;  // by key; they need no password
  std::uint64_t seed = 0;
  std::optional<std::string> page;  // as in RoomInfo
  // Returns how many clients may join from an address. Unset means any number.
  std::function<std::size_t(const std::string& address)> max_per_address;
  // The clock restarts from 0 at this tick, short of the last tick that messages can hold.
  Tick max_ticks = limits::last_tick - 24 * 3600 * ticks_per_second;

  // Loads a level for the `level` command, on a thread of its own. Throws Error.
  std::function<LevelPtr(const std::string& name)> load_level;
  // Gets one line for each join, leave, round and chat line. Users' text in it has been through clean_text.
  std::function<void(const std::string&)> log;
  // If set, rounds are recorded: it gets the round so far now and then, and once more at its end.
  std::function<void(std::uint32_t round, const Recording&)> on_recording;

  RoomDirectory* directory = nullptr;  // null for a host that runs alone
  std::optional<RoomConfig> room;      // empty for the main room
};

}  // namespace sidelong
