// The window on desktops unlike the usual one. Numbers given to xdotool are X's codes for places on the
// keyboard.
#include "tests/e2e/screen_saver.hpp"
#include "tests/e2e/spectator_client.hpp"
#include "tests/e2e/virtual_display.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

bool window_becomes(const VirtualDisplay& display, std::string_view size) {
  return eventually([&] {
    Process search({"xdotool", "search", "--onlyvisible", "--name", "^Sidelong$", "getwindowgeometry"},
                   display.environment());
    return search.wait_for(fmt::format("Geometry: {}\n", size));
  });
}

void expect_fullscreen_to_cover(const VirtualDisplay& display, std::string_view monitor) {
  Process game = display.run({"sidelong"});
  ASSERT_TRUE(window_becomes(display, "480x270")) << game.err();
  const auto modes = [&] {
    Process xrandr({"xrandr"}, display.environment());
    xrandr.wait();
    return xrandr.out();
  };
  const std::string modes_before = modes();
  display.xdotool({"search", "--name", "^Sidelong$", "windowfocus", "--sync", "key", "--window", "0", "F11"});
  EXPECT_TRUE(window_becomes(display, monitor));
  EXPECT_EQ(modes(), modes_before);
  display.xdotool({"key", "F11"});
  EXPECT_TRUE(window_becomes(display, "480x270"));
  game.signal(SIGTERM);
  EXPECT_EQ(game.wait(), 0) << game.err();
}

TEST(Desktop, FullscreenKeepsTheModesOfTwoMonitorsOneAt144Hz) {
  const ScratchFolder folder;
  const std::string config = folder.write("xorg.conf", R"(
Section "ServerFlags"
  Option "AutoAddDevices" "off"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32000
EndSection
)");
  const VirtualDisplay display(Words{"/usr/lib/xorg/Xorg", "-config", config, "-noreset", "-novtswitch",
                                     "-logfile", folder.path() / "log"});
  display.tool(
      {"xrandr", "--newmode", "fast", "100", "960", "970", "980", "1000", "540", "550", "560", "694"});
  display.tool({"xrandr", "--addmode", "DUMMY0", "fast", "--addmode", "DUMMY1", "800x600"});
  display.tool({"xrandr", "--output", "DUMMY1", "--mode", "800x600", "--output", "DUMMY0", "--mode", "fast",
                "--primary", "--right-of", "DUMMY1"});
  ASSERT_THAT(display.tool({"xrandr"}), HasSubstr("144.09*"));
  expect_fullscreen_to_cover(display, "960x540");

  Process manager({"openbox", "--startup", "echo ready"}, display.environment());
  ASSERT_TRUE(manager.wait_for("ready"));
  expect_fullscreen_to_cover(display, "960x540");
}

TEST(Desktop, FullscreenNeedsNoRandR) {
  const VirtualDisplay display(
      Words{"Xvfb", "-screen", "0", "640x400x24", "-noreset", "-extension", "RANDR"});
  expect_fullscreen_to_cover(display, "640x400");
}

TEST(Desktop, TheGameStartsAndStopsOnAVeryWideDisplayWithNoWindowManager) {
  const VirtualDisplay display(Words{"Xvfb", "-screen", "0", "3840x1080x24", "-noreset"});
  Process game({"sidelong"}, display.environment());
  ASSERT_TRUE(window_becomes(display, "1280x720")) << game.err();
  game.signal(SIGTERM);
  EXPECT_EQ(game.wait(), 0);
}

// One player in a real window, whose keyboard has the layout, on a real server.
struct Visit {
  explicit Visit(const std::string& layout, const std::string& settings = "") {
    folder.write("settings.toml", settings);
    display.tool({"setxkbmap", layout});
    // The C locale is the one in which X composes the least.
    game.emplace(Words{"sidelong", "join", address, "--players", "1", "--name", "Ann", "--size", "480x270",
                       "--data-dir", folder.path()},
                 Words{"DISPLAY=" + display.name(), "LC_ALL=C"});
    EXPECT_TRUE(spectator.sees("Ann", [](auto&) { return true; })) << game->err();
  }

  // Holds a key until the player has run off, which also shows that the round is on the screen.
  bool runs_right_with(const std::string& key) {
    display.xdotool({"keydown", key});
    const bool has_run =
        spectator.sees("Ann", [](const FramePlayer& player) { return player.position.x > 43; });
    display.xdotool({"keyup", key});
    return has_run;
  }

  void chat(Words keys) const {
    keys.insert(keys.begin(), {"key", "--delay", "60", "28"});
    keys.emplace_back("Return");
    display.xdotool(std::move(keys));
  }

  ScratchFolder folder;
  Process server{{"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--level",
                  folder.write("hall.txt", hall_grid())}};
  std::string address = address_of(server);
  SpectatorClient spectator{address};
  VirtualDisplay display;
  std::optional<Process> game;
};

TEST(Desktop, DeadKeysComposeCzech) {
  Visit visit("cz");
  ASSERT_TRUE(visit.runs_right_with("40"));
  visit.chat({"50+21", "50+54", "26", "50+21", "57"});
  EXPECT_TRUE(visit.server.wait_for("Čeň")) << visit.server.out() << visit.server.err();
}

TEST(Desktop, ARussianLayoutPlaysTypesAndPastes) {
  Visit visit("ru");
  Process clipboard({"xclip", "-quiet", "-selection", "clipboard", visit.folder.write("text", "привет")},
                    visit.display.environment());
  ASSERT_TRUE(visit.runs_right_with("40"));
  visit.chat({"38", "37+55", "38"});
  EXPECT_TRUE(visit.server.wait_for("фприветф")) << visit.server.out() << visit.server.err();
}

TEST(Desktop, AGermanLayoutsOwnKeysCanBeBound) {
  Visit visit("de", "[keys1]\nright = [';']\nleft = ['Intl Backslash']\n");
  ASSERT_TRUE(visit.runs_right_with("47"));
  visit.display.xdotool({"keydown", "94"});
  EXPECT_TRUE(visit.spectator.sees("Ann", [](const FramePlayer& player) { return player.position.x < 38; }));
}

TEST(Desktop, TheScreenSaverWaitsDuringARoundButNotOnTheTitle) {
  Visit visit("us");
  ASSERT_TRUE(visit.runs_right_with("d"));
  visit.display.tool({"xset", "s", "1"});
  const VirtualDisplay other;
  other.tool({"xset", "s", "2"});
  const Process title = other.run({"sidelong"});
  ASSERT_TRUE(window_becomes(other, "480x270"));
  other.xdotool({"key", "shift"});
  ASSERT_FALSE(is_screen_saver_on(other.name()));

  EXPECT_TRUE(eventually([&] { return is_screen_saver_on(other.name()); }));
  EXPECT_FALSE(is_screen_saver_on(visit.display.name()));
}

}  // namespace
}  // namespace sidelong
