#pragma once

#include <span>

#include "client/audio/cue.hpp"
#include "client/canvas/geometry.hpp"
#include "client/frame/frame.hpp"
#include "client/game/own_server.hpp"
#include "client/input/pad_event.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/lan/lan_search.hpp"

namespace sidelong {

// Where a game in a browser was loaded from.
struct Page {
  std::optional<Address> server;  // the only one that it can join; empty for plain files
  std::string link;
  bool has_rooms = false;
  bool has_touch = false;  // a finger is the main pointer
};

// A text field, as it is drawn in this frame.
struct TextField {
  std::string_view text;
  Rect place;  // in pixels
  bool is_secret = false;
  bool is_selected = false;
  bool is_for_pad = false;
  bool has_changed = false;  // since the platform last saw or gave the text
};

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
  virtual void copy(const std::string& text) = 0;
  // Lets the platform edit the field with a keyboard of its own, as a phone must. Returns the new text.
  virtual std::optional<std::string> edit(const TextField& /*field*/) { return std::nullopt; }
  // Returns null on a desktop.
  virtual const Page* page() const { return nullptr; }

  // Throws Error.
  virtual std::unique_ptr<OwnServer> open_server(const ServerPlan& plan, const Identity& player) = 0;
  virtual Connector connector(const Address& server, const Identity& player) = 0;
  // Returns the servers found on the LAN. The search runs for as long as this is called every frame.
  virtual std::vector<LanServer> lan_servers(Time now) = 0;
};

}  // namespace sidelong
