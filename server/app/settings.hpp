#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/run/server.hpp"

namespace sidelong {

// What the flags, or the configuration file, say. What they do not mention is empty.
struct ServerSettings {
  struct Entry {
    std::string level;
    std::optional<ModeId> mode;
    std::optional<RowOrder> rows;
  };

  std::optional<std::string> name;
  std::optional<std::string> bind;
  std::optional<std::uint16_t> port;
  std::optional<std::size_t> max_players;
  std::optional<std::size_t> max_per_address;
  std::optional<std::size_t> bots;
  std::optional<Strength> bot_strength;
  std::optional<std::string> password;
  std::optional<std::string> password_file;
  std::vector<Digest> admins;
  std::vector<Entry> playlist;
  std::optional<ModeId> mode;  // for entries that have none, as are the rows
  std::optional<RowOrder> rows;
  std::optional<Address> http;
  std::optional<std::string> record;
  std::optional<std::string> data_dir;
  std::optional<bool> forward_port;
  std::optional<bool> agones;
  std::optional<std::size_t> agones_empty_seconds;
};

// One that holds a single value, and is both the flag --max-players and the key max_players.
struct Setting {
  enum class Kind { text, number, path, toggle };

  const char* name;  // as the flag has it
  Kind kind;
  const char* placeholder;
  const char* help;
  // Throws Error, saying what is allowed. A toggle gets "true" or "false".
  void (*take)(ServerSettings& to, const std::string& value);
};

std::span<const Setting> single_settings();

// Throws Error.
Digest parse_admin_key(const std::string& text);

// Flags win. Levels on the command line replace the playlist, and a mode or rows there go for every entry.
ServerSettings overridden(ServerSettings file, const ServerSettings& flags);

// Reads the levels and the password. Throws Error.
ServerConfig server_config_from(const ServerSettings& settings);

}  // namespace sidelong
