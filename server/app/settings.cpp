#include "server/app/settings.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/protocol/password.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

std::string shown(const std::string& text) { return '"' + clean_text(text, 80) + '"'; }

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

ModeId parse_mode(const std::string& text) {
  if (const std::optional<ModeId> mode = mode_named(text)) return *mode;
  throw Error("{} is not coop, race or rush", shown(text));
}

RowOrder parse_rows(const std::string& text) {
  if (text == "top-first") return RowOrder::top_first;
  if (text == "bottom-first") return RowOrder::bottom_first;
  throw Error("{} is not top-first or bottom-first", shown(text));
}

Strength parse_strength(const std::string& text) {
  if (text == "easy") return Strength::easy;
  if (text == "medium") return Strength::medium;
  if (text == "hard") return Strength::hard;
  throw Error("{} is not easy, medium or hard", shown(text));
}

Address parse_http_address(const std::string& text) {
  if (text.find(':') == std::string::npos)
    throw Error("{} is not ADDR:PORT, such as 127.0.0.1:7441", shown(text));
  return parse_address(text.starts_with(':') ? "0.0.0.0" + text : text, 0);
}

Digest parse_admin_key(const std::string& text) {
  if (const std::optional<Digest> key = digest_from_hex(clean_text(text, text.size()))) return *key;
  throw Error("{} is not a player's key: 64 hexadecimal digits, as the status command shows them",
              shown(text));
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
  take(&S::name, &S::bind, &S::port, &S::max_players, &S::max_per_address, &S::bots, &S::bot_strength,
       &S::password_file, &S::mode, &S::rows, &S::http, &S::record, &S::data_dir, &S::forward_port,
       &S::agones, &S::agones_empty_seconds);
  return file;
}

ServerConfig server_config_from(const ServerSettings& settings) {
  ServerConfig config{.folders = user_folders(settings.data_dir.value_or(""))};
  const Listening usual;
  config.listening = {settings.bind.value_or(usual.bind), settings.port.value_or(usual.port),
                      settings.max_per_address};
  HostConfig& host = config.host;
  const std::string name = clean_text(settings.name.value_or(""), limits::server_name_characters);
  if (!name.empty()) host.name = name;
  host.password =
      settings.password_file ? read_password(*settings.password_file) : settings.password.value_or("");
  host.max_players = settings.max_players.value_or(host.max_players);
  host.bots = settings.bots.value_or(host.bots);
  host.bot_strength = settings.bot_strength.value_or(host.bot_strength);
  host.admins = settings.admins;
  config.rows = settings.rows.value_or(config.rows);
  config.playlist = playlist_from(settings, config.folders);
  return config;
}

}  // namespace sidelong
