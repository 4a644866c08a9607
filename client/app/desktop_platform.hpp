#pragma once

#include <utility>

#include "client/devices/audio.hpp"
#include "client/devices/pads.hpp"
#include "client/input/controls.hpp"
#include "client/screens/widgets/platform.hpp"
#include "client/settings/settings.hpp"
#include "server/web/web_options.hpp"
#include "shared/os/folders.hpp"
#include "shared/udp/connector.hpp"

namespace sidelong {

// The real Platform, which covers everything but the window: sound, pads, the network and standard error.
class DesktopPlatform : public Platform {
 public:
  DesktopPlatform(Folders folders, WebOptions web) : folders_(std::move(folders)), web_(std::move(web)) {}

  // Call once a frame.
  void update(const Settings& settings, Controls& controls, Time now);
  // Whether a pad has been pressed lately.
  bool is_pad_in_use(Time now) const { return now < pad_rests_at_; }
  // Returns the place of the text field that has been drawn since the last call.
  std::optional<Rect> take_text_field() { return std::exchange(text_field_, {}); }

  void play(Cue cue) override { audio_.play(cue); }
  void play_music(std::string_view theme) override { audio_.play_music(theme); }
  void play_events(const Frame& frame, const Events& events, std::span<const PlayerId> listeners) override {
    audio_.play_events(frame, events, listeners);
  }
  void rumble(PadId pad, double strength, Time length) override { pads_.rumble(pad, strength, length); }
  void warn(const std::string& line) override;
  void copy(const std::string& text) override;
  std::optional<std::string> edit(const TextField& field) override;
  std::unique_ptr<OwnServer> open_server(const ServerPlan& plan, const Identity& player) override;
  Connector connector(const Address& server, const Identity& player) override {
    return connector_to(server, player);
  }
  std::vector<LanServer> lan_servers(Time now) override;

 private:
  Folders folders_;
  WebOptions web_;
  Audio audio_;
  Pads pads_;
  Time pad_rests_at_{};
  std::optional<Rect> text_field_;
  std::optional<LanSearch> search_;
  bool has_searched_ = false;  // since the last update
};

}  // namespace sidelong
