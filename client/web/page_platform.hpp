#pragma once

#include "client/audio/sound_cues.hpp"
#include "client/screens/widgets/platform.hpp"
#include "client/settings/settings.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

// The Platform in a browser.
class PagePlatform final : public Platform {
 public:
  PagePlatform(Folders folders, Page page) : folders_(std::move(folders)), page_(std::move(page)) {}

  // Call once a frame.
  void update(const Settings& settings);
  void note_edit(std::string text) { edited_ = std::move(text); }

  void play(Cue cue) override;
  void play_music(std::string_view theme) override;
  void play_events(const Frame& frame, const Events& events, std::span<const PlayerId> listeners) override;
  void rumble(PadId pad, double strength, Time length) override;
  void warn(const std::string& line) override;
  void copy(const std::string& text) override;
  std::optional<std::string> edit(const TextField& field) override;
  const Page* page() const override { return &page_; }

  std::unique_ptr<OwnServer> open_server(const ServerPlan& plan, const Identity& player) override;
  Connector connector(const Address& server, const Identity& player) override;
  std::vector<LanServer> lan_servers(Time /*now*/) override { return {}; }

 private:
  Folders folders_;
  Page page_;
  SoundCues sound_cues_;
  double music_gain_ = 0;
  double effects_gain_ = 0;
  std::optional<std::string> edited_;
};

}  // namespace sidelong
