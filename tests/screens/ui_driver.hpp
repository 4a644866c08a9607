#pragma once

#include <gmock/gmock.h>

#include "client/screens/stack/screen_stack.hpp"
#include "server/web/web_options.hpp"
#include "shared/udp/connector.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {

// The Platform for tests: real servers on loopback, and no sound, pads or broadcasts.
class TestPlatform : public Platform {
 public:
  explicit TestPlatform(Folders folders) : folders_(std::move(folders)) {}

  void play(Cue /*cue*/) override {}
  void play_music(std::string_view /*theme*/) override {}
  void play_events(const Frame& /*frame*/, const Events& /*events*/, std::span<const PlayerId> ids) override {
    listeners.assign(ids.begin(), ids.end());
  }
  void rumble(PadId pad, double /*strength*/, Time /*length*/) override { rumbled.push_back(pad); }
  void warn(const std::string& line) override { warnings.push_back(line); }
  void copy(const std::string& text) override { clipboard = text; }
  std::optional<std::string> edit(const TextField& /*field*/) override { return std::exchange(edited, {}); }
  const Page* page() const override { return loaded_from ? &*loaded_from : nullptr; }
  std::unique_ptr<OwnServer> open_server(const ServerPlan& plan, const Identity& player) override;
  Connector connector(const Address& server, const Identity& player) override {
    return make_connector(server, player);
  }
  std::vector<LanServer> lan_servers(Time /*now*/) override { return servers; }

  std::vector<PlayerId> listeners;  // one a view
  std::vector<PadId> rumbled;
  std::vector<std::string> warnings;
  std::vector<LanServer> servers;
  std::string clipboard;
  std::optional<std::string> edited;
  std::optional<Page> loaded_from;
  WebOptions web{.is_on = false};
  std::function<Connector(const Address&, const Identity&)> make_connector = connector_to;

 private:
  Folders folders_;
};

// Drives the game from its title screen as a player would: it presses controls and reads the screen.
class UiDriver {
 public:
  // Online games need the real clock. Otherwise a frame is a tick, however long it takes.
  enum class Clock { stepped, real };

  explicit UiDriver(Clock clock = Clock::stepped);

  void run(int frames = 1);
  // Returns false if the condition does not hold within a minute of the game's time.
  bool run_until(const std::function<bool()>& condition);
  // Returns all the text on the screen.
  std::string screen() const;
  bool shows(std::string_view text) const { return screen().find(text) != std::string::npos; }
  testing::AssertionResult comes_to_show(std::string_view text);
  const Scene& scene() const { return canvas_.scene(); }

  void hold(const Control& key, bool down = true);
  void keys(const std::vector<Control>& keys);
  void plug_in(PadId pad);
  void buttons(PadId pad, const std::vector<Control>& buttons);
  void type(const std::string& text);
  // Clicks on the last text drawn that matches exactly.
  void click(std::string_view text);

  // Saves the level among the user's own, starts it with the players seated, and waits until they can move.
  void play(const std::string& file, std::string_view content, std::size_t players);
  // Makes the lobby lead to the picker, as it does after a first run.
  void skip_the_tutorial();
  // Adds the level to the catalogue, in a world of its own at the start.
  void ship(const std::string& file, std::string_view content, CatalogueEntry entry = {});
  bool is_playing() const;
  Frame frame() const { return stack.game()->frame(true).value(); }

  ScratchFolder folder;
  Folders folders = user_folders(folder.path());
  TestPlatform platform{folders};
  ScreenStack stack;
  UiDriver* alongside = nullptr;  // runs whenever this one does

 private:
  void run_alone();

  Clock clock_;
  Canvas canvas_;
};

// Returns a flat race that takes a second, with `more` objects.
std::string sprint_map(std::string_view more = {});
// Returns the same as a journey, whose goal reaches the right edge.
std::string journey_map(std::string_view more = {});

}  // namespace sidelong
