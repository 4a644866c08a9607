#pragma once

#include <span>

#include "client/audio/cue.hpp"
#include "client/frame/frame.hpp"
#include "client/game/own_server.hpp"
#include "client/input/pads.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/lan/lan_search.hpp"

namespace sidelong {

// The screens' interface to sound, pads and the network, so that a test can replace them.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual void play(Cue cue) = 0;
  virtual void play_music(std::string_view theme) = 0;
  virtual void play_events(const Frame& frame, const Events& events, std::span<const PlayerId> listeners) = 0;
  virtual void rumble(PadId pad, double strength, Time length) = 0;
  // Prints a warning for whoever started the program.
  virtual void warn(const std::string& line) = 0;

  // Throws Error.
  virtual std::unique_ptr<OwnServer> open_server(const ServerPlan& plan, const Identity& player) = 0;
  virtual Connector connector(const Address& server, const Identity& player) = 0;
  // Returns the servers found on the LAN. The search runs for as long as this is called every frame.
  virtual std::vector<LanServer> lan_servers(Time now) = 0;
};

}  // namespace sidelong
