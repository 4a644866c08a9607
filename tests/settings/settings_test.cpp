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
  settings.split = Split::stacked;
  settings.mode = ModeId::rush;
  settings.bot_strength = Strength::hard;
  settings.players[2] = {"Яна \"小\" \\ '", 7};
  settings.remember_address("example.test:7441");
  rebind(settings.bindings, {Hardware::keyboard, 0, 4}, "Up");
  file.save();
  EXPECT_EQ(SettingsFile(folder.path() / "new folder" / "settings.toml").settings(), settings);
}

TEST(Settings, AreReadAsPeopleTypeThem) {
  const ScratchFolder folder;
  SettingsFile file(folder.write(
      "settings.toml",
      "\xEF\xBB\xBF# mine\r\n[Sound]\r\nMUSIC\t=\t20.0\r\n\r\n[keys1]\r\n  pin = ' left ctrl'\r\n"
      "[picker]\r\nmode = 'Co-op'\r\nbot-strength = 'HARD'\r\n[player3]\r\ncolour = 'Lemon'\r\n"
      "[pad2]\r\njump = [\"Y\", \"-RightY\", 'select',]"));
  ASSERT_EQ(file.problem(), std::nullopt);
  const Settings& settings = file.settings();
  EXPECT_EQ(settings.music_volume, 20);
  EXPECT_EQ(settings.effects_volume, Settings{}.effects_volume);
  EXPECT_EQ(settings.mode, ModeId::coop);
  EXPECT_EQ(settings.bot_strength, Strength::hard);
  EXPECT_EQ(settings.players[2].colour, 7);
  EXPECT_THAT(settings.bindings.keyboard[0][5], testing::ElementsAre("Left Ctrl"));
  EXPECT_THAT(settings.bindings.pads[1][2], testing::ElementsAre("y", "-righty", "back"));
}

TEST(Settings, AFileWithTwoByteOrderMarksIsSaved) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.write("settings.toml", "\uFEFF\uFEFFsound.music = 20\n");
  SettingsFile file(path);
  file.settings().music_volume = 30;
  file.settings().text_size = 125;
  file.save();
  EXPECT_EQ(SettingsFile(path).settings(), file.settings());
}

TEST(Settings, AreReadAsPeoplePasteThem) {
  const Settings settings = parse_settings(
      "player1 = { name = '\u00A0', colour = 'lemon\u00A0' }\nkeys1.pin = '\u00A0Left\u00A0Ctrl'\n"
      "online = { server_name = '\u3000A\tB', recent = ['\u00A0', 'host\u00A0'] }\npicker.level = "
      "'a\u00A0b.txt'");
  EXPECT_EQ(settings.players[0], (Settings::Player{"", 7}));
  EXPECT_THAT(settings.bindings.keyboard[0][5], testing::ElementsAre("Left Ctrl"));
  EXPECT_EQ(settings.server_name, "A B");
  EXPECT_THAT(settings.recent_addresses, testing::ElementsAre("host"));
  EXPECT_EQ(settings.level, "a\u00A0b.txt");
}

TEST(Settings, AnActionThatIsLeftOutGivesUpASpareControl) {
  const Bindings bindings = parse_settings("[keys1]\npin = 'W'\n[pad1]\ndash = ['RT', 'LT']").bindings;
  EXPECT_THAT(bindings.keyboard[0][action_index(key::jump)], testing::ElementsAre("Space"));
  EXPECT_THAT(bindings.pads[0][action_index(key::pin)],
              testing::ElementsAre("rightshoulder", "leftshoulder"));
  EXPECT_EQ(bindings.pads[1], Bindings{}.pads[1]);
}

TEST(Settings, ANewActionGivesUpItsKeyToAFileOfTheFirstRelease) {
  const Bindings bindings = parse_settings("[keys1]\ndash = 'Tab'\njump = 'E'\n[pad1]\njump = 'Y'").bindings;
  EXPECT_THAT(bindings.keyboard[0][action_index(key::pin)], testing::ElementsAre("Q"));
  EXPECT_THAT(bindings.keyboard[0][action_index(key::call)], testing::IsEmpty());
  EXPECT_THAT(bindings.pads[0][action_index(key::call)], testing::IsEmpty());
  EXPECT_THAT(bindings.pads[1][action_index(key::call)], testing::ElementsAre("y"));
}

TEST(Settings, TheVersionRisesOnlyWithSomethingThatTheFirstReleaseCannotRead) {
  const Settings old{.music_volume = 5};
  EXPECT_THAT(format_settings(old),
              testing::AllOf(testing::StartsWith("version = 1\n"), testing::Not(HasSubstr("call"))));
  Settings rebound = old;
  rebind(rebound.bindings, {Hardware::keyboard, 0, action_index(key::call)}, "F");
  Settings on_a_newer_key = old;
  rebind(on_a_newer_key.bindings, {Hardware::keyboard, 0, action_index(key::left)}, "Intl Backslash");
  for (const Settings& changed :
       {rebound, on_a_newer_key, Settings{.music_volume = 5, .mode = ModeId::journey}}) {
    EXPECT_THAT(format_settings(changed), testing::StartsWith("version = 2\n"));
    EXPECT_EQ(parse_settings(format_settings(changed)), changed);
    for (const std::string version : {"", "version = 1\n"}) {
      const std::string edited = edit_settings(version + "[sound]\nmusic = 5\n", old, changed);
      EXPECT_THAT(edited, testing::StartsWith("version = 2\n[sound]"));
      EXPECT_EQ(parse_settings(edited), changed);
    }
  }
}

TEST(Settings, ASaveChangesOnlyWhatChangedAndKeepsAllThatWasTyped) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# mine\r\n[Sound]\r\n  Music=20.0 # quiet\r\neffects = 1\r\n",
       "# mine\r\n[Sound]\r\n  Music=5 # quiet\r\neffects = 1\r\n"},
      {"[sound]\nmusic = 20", "[sound]\nmusic = 5\n"},
      {" [sound] # loud\r\neffects = 1\r\n", " [sound] # loud\r\nmusic = 5\r\neffects = 1\r\n"},
      {"[pads]\nrumble = true # yes", "[pads]\nrumble = true # yes\n\n[sound]\nmusic = 5\n"},
      {"sound = {effects = 1}\n", "sound = { music = 5,effects = 1}\n"},
      {"sound = {}\n", "sound = { music = 5 }\n"},
      {"# é\n Sound.effects = 1\n", "# é\nSound.music = 5\n Sound.effects = 1\n"},
  };
  for (const auto& [before, after] : cases) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.write("settings.toml", before);
    SettingsFile file(path);
    file.settings().music_volume = 5;
    file.save();
    EXPECT_EQ(content_of(path), after);
  }
}

TEST(Settings, ValuesOfAnyShapeAreReplacedWhole) {
  const std::string text =
      "player1 = { name = 'Zoë 小', colour = 'sky' } # 1\n[keys1]\njump = [\n  'W',\n] # 2\n";
  const Settings before = parse_settings(text);
  Settings after = before;
  after.players[0] = {"Éa", 1};
  after.bindings.keyboard[0][2] = {"E", "\\"};
  EXPECT_EQ(edit_settings(text, before, after),
            "player1 = { name = \"Éa\", colour = \"amber\" } # 1\n[keys1]\njump = [\"E\", \"\\\\\"] # 2\n");
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "settings.toml";
  SettingsFile one(path);
  SettingsFile other(path);
  one.settings().music_volume = 5;
  one.save();
  other.settings().rumble = false;
  other.save();
  EXPECT_EQ(SettingsFile(path).settings(), (Settings{.music_volume = 5, .rumble = false}));

  rebind(one.settings().bindings, {Hardware::keyboard, 0, 2}, "E");
  rebind(other.settings().bindings, {Hardware::keyboard, 1, 2}, "E");
  one.save();
  EXPECT_THROW(other.save(), Error);
  EXPECT_EQ(SettingsFile(path).settings().bindings, one.settings().bindings);
}

TEST(Settings, AFileThatCannotBeUsedIsReportedAndNeverOverwritten) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[sound]\nmusic = ", "line 2"},
      {"version = 3\n[future]\nthing = 1", "has format 3, from a newer Sidelong"},
      {"version = '1'", "line 1: version: the file's version must be 2"},
      {std::string("\xFF\xFE#\0\n\0", 6), "UTF-8"},
      {"[player1]\nname = 'Zo\xEB'", "UTF-8"},
      {"[sound]\nmusic = 101", "line 2: music: it must be a whole number from 0 to 100"},
      {"[sound]\nmusic = 0.5", "music: it must be a whole number"},
      {"[sound]\n\nmusik = 1", "line 3: unknown key \"musik\"; the keys are music, effects"},
      {"[sound]\nmusic = 1\nMusic = 2", "music is given twice"},
      {"[display]\nfullscreen = 'yes'", "fullscreen: it must be true or false"},
      {"[picker]\nmode = 'tag'", "mode: it must be one of \"coop\", \"race\", \"rush\""},
      {"sound = 3", "sound must be a [table]"},
      {"[keys1]\njump = ['Spacebar']", "no key called \"Spacebar\""},
      {"[keys1]\njump = ['VolumeUp']", "no key called \"VolumeUp\""},
      {"[pad1]\njump = ['-lefttrigger']", "no button called \"-lefttrigger\""},
      {"[keys1]\njump = ['Escape']", "the menus need \"Escape\""},
      {"[keys2]\njump = ['A']", "\"A\" is both Left in Keys 1 and Jump in Keys 2"},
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

TEST(Settings, AFileDamagedWhileTheGameRunsIsNamedOnceAndKeptUntilItIsMended) {
  const ScratchFolder folder;
  SettingsFile file(folder.path() / "settings.toml");
  const std::filesystem::path path = folder.write("settings.toml", "[half an edit");
  file.settings().rumble = false;
  EXPECT_THROW(file.save(), Error);
  EXPECT_NO_THROW(file.save());
  EXPECT_EQ(content_of(path), "[half an edit");
  folder.write("settings.toml", "[pads]\n");
  file.save();
  EXPECT_EQ(content_of(path), "[pads]\nrumble = false\n");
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
