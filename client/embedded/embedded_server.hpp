#pragma once

#include "client/game/own_server.hpp"
#include "server/run/server.hpp"

namespace sidelong {

// Loads the plan's levels, and makes `player` the admin. `warn` may be called from the server's thread.
// Throws Error.
ServerConfig embedded_config(const ServerPlan& plan, const Identity& player, const Folders& folders,
                             const std::function<void(const std::string&)>& warn);

// The real server, inside this program.
class EmbeddedServer : public OwnServer {
 public:
  // Throws Error.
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

  void play(const std::string& level, RowOrder rows, std::optional<ModeId> mode) override;
  void start_cup(const std::vector<std::string>& levels, int target) override;
  void hold_lobby(bool held) override { server_.host()->hold_lobby(held); }
  void browse(const Browsing& browsing) override { server_.host()->browse(browsing); }
  void set_assists(Assists assists) override { server_.host()->set_assists(assists); }
  void skip_checkpoint() override { server_.host()->skip_checkpoint(); }
  void restart() override;
  void place(PlayerId player, Vec2 position) override;
  void set_bots(std::size_t count, Strength strength) override { server_.host()->set_bots(count, strength); }
  void kick(const std::string& label) override { server_.host()->command("kick " + label); }
  std::string level_source() override { return server_.host()->stage().source; }
  std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t count,
                           std::size_t team_size) const override {
    return server_.best(level_hash, mode, count, team_size);
  }

 private:
  std::function<void(const std::string&)> warn_;
  bool listens_;
  Server server_;
  Identity player_;
};

}  // namespace sidelong
