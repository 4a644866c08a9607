#include "client/app/embedded_server.hpp"

#include <fmt/core.h>

#include "server/run/port_forwarding.hpp"
#include "server/run/server.hpp"

namespace sidelong {
namespace {

class EmbeddedServer : public OwnServer {
 public:
  EmbeddedServer(ServerConfig config, const Identity& player)
      : warn_(config.warn),
        listens_(config.listening.has_value()),
        server_(std::move(config)),
        player_(player) {}

  Connector connector() override { return server_.connector(player_); }
  std::optional<Address> address() const override {
    return listens_ ? std::optional(server_.address()) : std::nullopt;
  }
  void tick(Time now) override { server_.tick(now); }

  void play(const std::string& level, RowOrder rows, std::optional<ModeId> mode) override {
    for (const std::string& warning : server_.play({level, mode, rows})) warn_(warning);
  }
  void start_cup(const std::vector<std::string>& levels, int target) override {
    std::vector<PlaylistEntry> entries(levels.size());
    std::ranges::transform(levels, entries.begin(),
                           [](const std::string& level) { return PlaylistEntry{level}; });
    server_.start_cup(entries, target);
  }
  void hold_lobby(bool held) override { server_.host()->hold_lobby(held); }
  void browse(const Browsing& browsing) override { server_.host()->browse(browsing); }
  void set_assists(Assists assists) override { server_.host()->set_assists(assists); }
  void skip_checkpoint() override { server_.host()->skip_checkpoint(); }
  void restart() override {
    const Server::LockedHost host = server_.host();
    host->play(host->stage());
  }
  void place(PlayerId player, Vec2 position) override {
    server_.host()->place(player, {Fixed::nearest(position.x), Fixed::nearest(position.y)});
  }
  void set_bots(std::size_t count, Strength strength) override { server_.host()->set_bots(count, strength); }
  void kick(const std::string& label) override { server_.host()->command("kick " + label); }
  std::string level_source() override { return server_.host()->stage().source; }
  std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t count,
                           std::size_t team_size) const override {
    return server_.best(level_hash, mode, count, team_size);
  }

  void forward_port(bool wanted) override {
    if (!wanted) forwarding_.reset();
    if (wanted && !forwarding_) forwarding_.emplace(server_.address().port);
  }
  std::optional<Forwarding> forwarding() const override {
    if (!forwarding_) return std::nullopt;
    const PortForwarding::Status status = forwarding_->status();
    return Forwarding{status.state == PortForwarding::Status::State::failed, status.text};
  }

 private:
  std::function<void(const std::string&)> warn_;
  bool listens_;
  Server server_;
  Identity player_;
  std::optional<PortForwarding> forwarding_;
};

}  // namespace

std::unique_ptr<OwnServer> open_embedded_server(const ServerPlan& plan, const Identity& player,
                                                const Folders& folders,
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
  return std::make_unique<EmbeddedServer>(std::move(config), player);
}

}  // namespace sidelong
