#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/game/match_control.hpp"
#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"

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
class OwnServer : public MatchControl {
 public:
  virtual Connector connector() = 0;
  // Returns the listening address, or nothing for a local game.
  virtual std::optional<Address> address() const = 0;
  // A local game's server has no clock, and ticks only by this call.
  virtual void tick(Time now) = 0;

  // Moves a player, which makes the round practice.
  virtual void place(PlayerId player, Vec2 position) = 0;

  // The rest is for hosted games.
  virtual void forward_port(bool /*wanted*/) {}
  // Returns nothing unless forwarding was requested.
  virtual std::optional<Forwarding> forwarding() const { return std::nullopt; }
  // Returns the link to the page that this server serves, or an empty string.
  virtual std::string link() const { return ""; }
  // Whether it would serve the page, had that been built.
  virtual bool lacks_page() const { return false; }
};

}  // namespace sidelong
