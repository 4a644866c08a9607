#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/bot/bot.hpp"
#include "shared/import/load_level.hpp"
#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/match_state.hpp"

namespace sidelong {

struct Hosting {
  Address address;
  std::string name;
  std::string password;
};

struct ServerPlan {
  std::optional<Hosting> hosting;   // empty for a local game
  std::vector<std::string> levels;  // empty for the shipped levels that offer the mode
  RowOrder rows = RowOrder::top_first;
  std::optional<ModeId> mode;
  std::size_t bots = 0;  // in a lobby they are left out, so that they start no round by themselves
  Strength strength = Strength::medium;
  bool opens_in_lobby = true;
};

// The router's answer to a request to forward the port.
struct Forwarding {
  bool failed = false;
  std::string text;
};

// The server that this program runs for a local or hosted game.
class OwnServer {
 public:
  virtual ~OwnServer() = default;

  virtual Connector connector() = 0;
  // Returns the listening address, or nothing for a local game.
  virtual std::optional<Address> address() const = 0;
  // A local game's server has no clock, and ticks only by this call.
  virtual void tick(Time now) = 0;

  // With no mode, plays the level's own. Throws Error.
  virtual void play(const std::string& level, RowOrder rows, std::optional<ModeId> mode) = 0;
  // Plays the levels in turn, each in its own mode, until somebody leads with `target` points. Throws Error.
  virtual void start_cup(const std::vector<std::string>& levels, int target) = 0;
  virtual void restart() = 0;
  // While the lobby is held, no round starts.
  virtual void hold_lobby(bool held) = 0;
  virtual void browse(const Browsing& browsing) = 0;
  virtual void set_assists(Assists assists) = 0;
  virtual void skip_checkpoint() = 0;
  // Moves a player, which makes the round practice.
  virtual void place(PlayerId player, Vec2 position) = 0;
  virtual void set_bots(std::size_t count, Strength strength) = 0;
  // `label` names a player, as #3, or a spectator, as #s3.
  virtual void kick(const std::string& label) = 0;
  // Returns the path or name that the current or pending level was loaded from.
  virtual std::string level_source() = 0;
  virtual std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t count,
                                   std::size_t team_size) const = 0;

  virtual void forward_port(bool wanted) = 0;
  // Returns nothing unless forwarding was requested.
  virtual std::optional<Forwarding> forwarding() const = 0;
};

}  // namespace sidelong
