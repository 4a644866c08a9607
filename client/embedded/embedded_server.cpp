#include "client/embedded/embedded_server.hpp"

namespace sidelong {

ServerConfig embedded_config(const ServerPlan& plan, const Identity& player, const Folders& folders,
                             const std::function<void(const std::string&)>& warn) {
  // Loaded outside the braces below, where g++ 12 would free the earlier members twice if this threw.
  Playlist playlist = load_playlist(plan.levels, plan.rows, plan.mode, folders.levels());
  ServerConfig config{.host = {.bots = plan.opens_in_lobby ? 0 : plan.bots,
                               .bot_strength = plan.strength,
                               .opens_in_lobby = plan.opens_in_lobby,
                               .admins = {player.key}},
                      .playlist = std::move(playlist),
                      .folders = folders,
                      .warn = warn};
  config.rows = plan.rows;
  if (plan.opens_in_lobby) config.host.lobby = load_lobby();
  for (const std::string& warning : config.playlist.warnings) warn(warning);
  if (plan.hosting) {
    config.listening = {plan.hosting->address.host, plan.hosting->address.port};
    config.host.password = plan.hosting->password;
    if (!plan.hosting->name.empty()) config.host.name = plan.hosting->name;
  }
  return config;
}

void EmbeddedServer::play(const std::string& level, RowOrder rows, std::optional<ModeId> mode) {
  for (const std::string& warning : server_.play({level, mode, rows})) warn_(warning);
}

void EmbeddedServer::start_cup(const std::vector<std::string>& levels, int target) {
  std::vector<PlaylistEntry> entries(levels.size());
  std::ranges::transform(levels, entries.begin(),
                         [](const std::string& level) { return PlaylistEntry{level}; });
  server_.start_cup(entries, target);
}

void EmbeddedServer::restart() {
  const Server::LockedHost host = server_.host();
  host->play(host->stage());
}

void EmbeddedServer::place(PlayerId player, Vec2 position) {
  server_.host()->place(player, {Fixed::nearest(position.x), Fixed::nearest(position.y)});
}

}  // namespace sidelong
