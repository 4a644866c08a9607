#include "client/settings/settings.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

std::string content_of(const std::filesystem::path& path) {
  return std::string(text_of(read_file(path, 1 << 20)));
}

TEST(Settings, SurviveARestart) {
  const ScratchFolder folder;
  SettingsFile file(folder.path() / "new folder" / "settings.toml");
  Settings& settings = file.settings();
  settings.music_volume = 5;
  settings.stacked = true;
  settings.players[2] = {"Яна \"小\" \\ '", 7};
  settings.remember_address("example.test:7441");
  rebind(settings.bindings, {Hardware::keyboard, 0, 4}, "Up");
  file.save();
  EXPECT_EQ(SettingsFile(folder.path() / "new folder" / "settings.toml").settings(), settings);
}

TEST(Settings, AreReadAsPeopleTypeThem) {
  const Settings settings = parse_settings(
      "\xEF\xBB\xBF# mine\r\n[sound]\r\nmusic = 20.0\r\n\r\n[player1.keys]\r\n  pin = 'left ctrl'\r\n"
      "[player2.pad]\r\njump = [\"Y\", \"-RightY\",]");
  EXPECT_EQ(settings.music_volume, 20);
  EXPECT_EQ(settings.effects_volume, Settings{}.effects_volume);
  EXPECT_THAT(settings.bindings.keyboard[0][5], testing::ElementsAre("Left Ctrl"));
  EXPECT_THAT(settings.bindings.pads[1][2], testing::ElementsAre("y", "-righty"));
}

TEST(Settings, AFileThatCannotBeUsedIsReportedAndNeverOverwritten) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[sound]\nmusic = ", "line 2"},
      {"version = 2\n[future]\nthing = 1", "newer Sidelong (format 2"},
      {"[sound]\nmusic = 101", "line 2: music must be a whole number from 0 to 100"},
      {"[sound]\nmusic = 0.5", "music must be a whole number"},
      {"[sound]\n\nmusik = 1", "line 3: there is no setting called \"musik\""},
      {"[display]\nstacked = 'yes'", "stacked must be true or false"},
      {"sound = 3", "sound must be a [table]"},
      {"[player1.keys]\njump = ['Spacebar']", "jump cannot be \"Spacebar\""},
      {"[player1.keys]\njump = ['Escape']", "jump cannot be \"Escape\""},
      {"[player2.keys]\njump = ['A']", "\"A\" is both player 1's left and player 2's jump"},
  };
  for (const auto& [text, cause] : cases) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.write("settings.toml", text);
    SettingsFile file(path);
    EXPECT_THAT(file.problem().value_or(""), testing::AllOf(HasSubstr(cause), HasSubstr(path.string())));
    EXPECT_EQ(file.settings(), Settings{});
    file.settings().rumble = false;
    file.save();
    EXPECT_EQ(content_of(path), text);
  }
}

TEST(Settings, AFileDamagedWhileTheGameRunsIsKeptToo) {
  const ScratchFolder folder;
  SettingsFile file(folder.path() / "settings.toml");
  const std::filesystem::path path = folder.write("settings.toml", "[half an edit");
  file.settings().rumble = false;
  EXPECT_THROW(file.save(), Error);
  EXPECT_EQ(content_of(path), "[half an edit");
}

TEST(Settings, RecentAddressesAreNewestFirstWithNoRepeats) {
  Settings settings;
  for (int number = 0; number < 20; ++number) settings.remember_address(std::to_string(number));
  settings.remember_address("17");
  EXPECT_THAT(settings.recent_addresses,
              testing::ElementsAre("17", "19", "18", "16", "15", "14", "13", "12"));
}

}  // namespace
}  // namespace sidelong
