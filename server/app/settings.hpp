#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/run/server.hpp"
#include "server/web/web_options.hpp"

namespace sidelong {

// The settings from the flags or from the configuration file. A setting that was not given is empty.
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
  std::optional<std::size_t> rooms;
  std::optional<std::size_t> max_records;
  std::optional<std::size_t> bots;
  std::optional<Strength> bot_strength;
  std::optional<std::string> password;
  std::optional<std::string> password_file;
  std::vector<Digest> admins;
  std::vector<Entry> playlist;
  std::optional<ModeId> mode;  // the default for playlist entries, like `rows`
  std::optional<RowOrder> rows;
  std::optional<Address> http;
  std::optional<std::string> record;
  std::optional<std::string> data_dir;
  std::optional<bool> forward_port;
  std::optional<bool> web;
  std::optional<std::string> public_url;
  std::optional<IpAddress> trusted_proxy;
  std::optional<Address> stun;
  std::optional<bool> agones;
  std::optional<std::size_t> agones_empty_seconds;
};

// A setting with a single value, which is both a flag (--max-players) and a key (max_players).
struct Setting {
  enum class Kind { text, number, path, toggle };

  const char* name;  // the flag, without its dashes
  Kind kind;
  const char* placeholder;
  std::string help;
  // Parses and stores the value, or throws Error. A toggle gets "true" or "false".
  void (*take)(ServerSettings& to, const std::string& value);
};

std::span<const Setting> single_settings();

// Parses a player's public key. Throws Error.
Digest parse_admin_key(const std::string& text);

// Applies the flags over the file's settings. --level replaces the playlist, and --mode and --rows apply to
// every entry.
ServerSettings overridden(ServerSettings file, const ServerSettings& flags);

WebOptions web_options_from(const ServerSettings& settings);

// Builds the server's configuration, loading the levels and the password. Throws Error.
ServerConfig server_config_from(const ServerSettings& settings);

}  // namespace sidelong
