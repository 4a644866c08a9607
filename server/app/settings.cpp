#include "server/app/settings.hpp"

#include <array>

#include "server/web/page_files.hpp"
#include "server/web/web_pipe.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/program/values.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/protocol/password.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_per_address = 4095;
constexpr std::size_t max_empty_seconds = 86'400;

Address parse_http_address(const std::string& typed) {
  const std::string text = clean_token(typed);
  const std::size_t colon = text.rfind(':');
  if (colon == std::string::npos || (text.find(':') != colon && text[colon - 1] != ']'))
    throw Error("{} is not ADDR:PORT, such as 127.0.0.1:7441", in_quotes(text));
  return parse_address(text.rfind(':') == 0 ? "0.0.0.0" + text : text, 0);
}

template <typename Value>
std::optional<Value> first_of(const std::optional<Value>& preferred, const std::optional<Value>& otherwise) {
  return preferred ? preferred : otherwise;
}

Playlist playlist_from(const ServerSettings& settings, const Folders& folders) {
  const RowOrder rows = settings.rows.value_or(RowOrder::top_first);
  if (settings.playlist.empty()) return load_playlist({}, rows, settings.mode, folders.levels());
  std::vector<PlaylistEntry> entries;
  entries.reserve(settings.playlist.size());
  for (const ServerSettings::Entry& entry : settings.playlist) {
    entries.push_back({entry.level, first_of(entry.mode, settings.mode), entry.rows.value_or(rows)});
  }
  return load_playlist(entries, folders.levels());
}

}  // namespace

std::span<const Setting> single_settings() {
  using enum Setting::Kind;
  using To = ServerSettings&;
  using Value = const std::string&;
  static const auto settings = std::to_array<Setting>({
      {"name", text, "NAME", "What players see the server as", [](To to, Value value) { to.name = value; }},
      {"bind", text, "ADDR", "The IPv4 or IPv6 address to listen on; default: all, of both",
       [](To to, Value value) { to.bind = clean_token(value); }},
      {"port", number, "N", "The UDP port, and the page's TCP port; default: 7440; 0 takes any free one",
       [](To to, Value value) { to.port = parse_count(value, 0, UINT16_MAX); }},
      {"forward-port", toggle, "", "Ask the router to forward the port",
       [](To to, Value value) { to.forward_port = value == "true"; }},
      {"web", toggle, "", "Serve the page, so that browsers can join",
       [](To to, Value value) { to.web = value == "true"; }},
      {"public-url", text, "URL", public_url_help,
       [](To to, Value value) { to.public_url = parse_public_url(value); }},
      {"trusted-proxy", text, "ADDR", trusted_proxy_help,
       [](To to, Value value) { to.trusted_proxy = parse_proxy(value); }},
      {"stun", text, "HOST:PORT", stun_help, [](To to, Value value) { to.stun = parse_stun(value); }},
      {"password-file", path, "F", "Ask players for the password that this file holds",
       [](To to, Value value) { to.password_file = value; }},
      {"mode", text, "MODE", mode_choices() + "; default: each level's own",
       [](To to, Value value) { to.mode = parse_mode(value); }},
      {"rows", text, "ORDER", "top-first or bottom-first, for grid files",
       [](To to, Value value) { to.rows = parse_rows(value); }},
      {"max-players", number, "N", "Seats in all rooms together; default: 64",
       [](To to, Value value) { to.max_players = parse_count(value, 1, limits::players); }},
      {"max-per-address", number, "N",
       "Connections from one address; default: 32, and any number on loopback",
       [](To to, Value value) { to.max_per_address = parse_count(value, 1, max_per_address); }},
      {"rooms", number, "N", "Rooms that players may make beside the main one; default: 0",
       [](To to, Value value) { to.rooms = parse_count(value, 0, limits::players); }},
      {"max-records", number, "N",
       "Results to keep for each level and mode, deleting the worst; default: all",
       [](To to, Value value) { to.max_records = parse_count(value, 1, INT32_MAX); }},
      {"bots", number, "N", "Bots that play while somebody is there",
       [](To to, Value value) { to.bots = parse_count(value, 0, limits::players); }},
      {"bot-strength", text, "HOW", "easy, medium or hard; default: medium",
       [](To to, Value value) { to.bot_strength = parse_strength(value); }},
      {"http", text, "ADDR:PORT", "Serve /healthz, /status.json and /metrics",
       [](To to, Value value) { to.http = parse_http_address(value); }},
      {"record", path, "F", "Save rounds as the replays F, F-2 and so on, skipping names in use",
       [](To to, Value value) { to.record = value; }},
      {"data-dir", path, "DIR", "Keep the key, records and own levels here",
       [](To to, Value value) { to.data_dir = value; }},
      {"agones", toggle, "", "Report to the Agones sidecar",
       [](To to, Value value) { to.agones = value == "true"; }},
      {"agones-empty-seconds", number, "N", "End when allocated and empty for this long; default: 120",
       [](To to, Value value) { to.agones_empty_seconds = parse_count(value, 1, max_empty_seconds); }},
  });
  return settings;
}

Digest parse_admin_key(const std::string& text) {
  if (const std::optional<Digest> key = digest_from_hex(clean_token(text))) return *key;
  throw Error("{} is not a player's key: 64 hexadecimal digits, as the status command shows them",
              in_quotes(text));
}

ServerSettings overridden(ServerSettings file, const ServerSettings& flags) {
  if (flags.password_file) file.password.reset();
  if (!flags.playlist.empty()) file.playlist = flags.playlist;
  for (ServerSettings::Entry& entry : file.playlist) {
    entry = {entry.level, first_of(flags.mode, entry.mode), first_of(flags.rows, entry.rows)};
  }
  file.admins.insert(file.admins.end(), flags.admins.begin(), flags.admins.end());
  const auto take = [&](auto... fields) { ((file.*fields = first_of(flags.*fields, file.*fields)), ...); };
  using S = ServerSettings;
  take(&S::name, &S::bind, &S::port, &S::max_players, &S::max_per_address, &S::rooms, &S::max_records,
       &S::bots, &S::bot_strength, &S::password_file, &S::mode, &S::rows, &S::http, &S::record, &S::data_dir,
       &S::forward_port, &S::web, &S::public_url, &S::trusted_proxy, &S::stun, &S::agones,
       &S::agones_empty_seconds);
  return file;
}

WebOptions web_options_from(const ServerSettings& settings) {
  return {settings.web, settings.public_url.value_or(""), settings.trusted_proxy, settings.stun};
}

ServerConfig server_config_from(const ServerSettings& settings) {
  ServerConfig config{.folders = user_folders(settings.data_dir.value_or(""))};
  const Listening defaults;
  config.listening = {settings.bind.value_or(defaults.bind), settings.port.value_or(defaults.port),
                      settings.max_per_address};
  HostConfig& host = config.host;
  const std::string name = clean_input(settings.name.value_or(""), limits::server_name_characters);
  if (!name.empty()) host.name = name;
  host.password =
      settings.password_file ? read_password(*settings.password_file) : settings.password.value_or("");
  host.max_players = settings.max_players.value_or(host.max_players);
  host.bots = settings.bots.value_or(host.bots);
  host.bot_strength = settings.bot_strength.value_or(host.bot_strength);
  host.admins = settings.admins;
  config.max_rooms = settings.rooms.value_or(config.max_rooms);
  if (settings.web.value_or(false)) {
    const WebOptions web = web_options_from(settings);
    config.listening->add_pipes = web_pipes(web, config.max_rooms > 0);
    if (has_page(web.folder)) host.page = web.public_url;
  }
  config.max_records = settings.max_records.value_or(config.max_records);
  config.rows = settings.rows.value_or(config.rows);
  config.playlist = playlist_from(settings, config.folders);
  return config;
}

}  // namespace sidelong
