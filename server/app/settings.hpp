#pragma once

#include <filesystem>
#include <optional>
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

inline constexpr std::size_t most_per_address = 4095;
inline constexpr std::size_t most_empty_seconds = 86'400;

// A value as both flags and files spell it. These throw Error, saying what is allowed.
ModeId parse_mode(const std::string& text);
RowOrder parse_rows(const std::string& text);
Strength parse_strength(const std::string& text);
Address parse_http_address(const std::string& text);
Digest parse_admin_key(const std::string& text);

// Flags win. Levels on the command line replace the playlist, and a mode or rows there go for every entry.
ServerSettings overridden(ServerSettings file, const ServerSettings& flags);

// Reads the levels and the password. Throws Error.
ServerConfig server_config_from(const ServerSettings& settings);

}  // namespace sidelong
