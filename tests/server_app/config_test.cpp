#include <gmock/gmock.h>

#include "server/app/config_file.hpp"
#include "shared/base/text.hpp"
#include "tests/run/visitor.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ConfigFile : public testing::Test {
 protected:
  ServerSettings read(const std::string& text) const {
    return read_config_file(folder.write("my server/a.toml", text));
  }

  ScratchFolder folder;
};

TEST_F(ConfigFile, GivesEverySettingWithPathsFromItsOwnFolder) {
  folder.write("my server/room.txt", room_file(20));
  folder.write("my server/secret", "sesame\r\n");
  const ServerSettings settings = read(
      "\xEF\xBB\xBF"
      "name = 'Café'\r\nbind = '127.0.0.1'\r\nport = 7500\r\n"
      "max-players = 8\nmax_per_address = 2\nbots = 3\nbot_strength = 'hard'\npassword_file = 'secret'\n"
      "http = ':8080'\nmode = 'rush'\ndata_dir = 'data'\nadmins = ['" +
      to_hex(Digest{9}) +
      "']\n"
      "playlist = ['room.txt', { level = 'room.txt', mode = 'coop' }]");
  const ServerConfig config = server_config_from(settings);
  EXPECT_EQ(config.host.name, "Café");
  EXPECT_EQ(config.listening->bind, "127.0.0.1");
  EXPECT_EQ(config.listening->port, 7500);
  EXPECT_EQ(config.listening->max_per_address, 2);
  EXPECT_EQ(config.host.max_players, 8);
  EXPECT_EQ(config.host.bots, 3);
  EXPECT_EQ(config.host.bot_strength, Strength::hard);
  EXPECT_EQ(config.host.password, "sesame");
  EXPECT_EQ(config.host.admins, std::vector{Digest{9}});
  EXPECT_EQ(config.folders.data, folder.path() / "my server/data");
  EXPECT_EQ(settings.http, (Address{"0.0.0.0", 8080}));
  EXPECT_THAT(config.playlist.stages, testing::ElementsAre(testing::Field(&Stage::mode, ModeId::rush),
                                                           testing::Field(&Stage::mode, ModeId::coop)));
}

TEST_F(ConfigFile, TakesWhatPeopleTypeWhereItCanMeanOnlyOneThing) {
  const ServerSettings settings = read(R"(
      Port = "7500"
      MODE = " Co-op"
      Bot-Strength = "EASY"
      Forward_Port = true
      agones = false
      data_dir = "~/my data"
      playlist = ['maps\cave.txt', "foothills"])");
  EXPECT_EQ(settings.port, 7500);
  EXPECT_EQ(settings.mode, ModeId::coop);
  EXPECT_EQ(settings.bot_strength, Strength::easy);
  EXPECT_EQ(settings.forward_port, true);
  EXPECT_EQ(settings.agones, false);
  EXPECT_EQ(settings.data_dir, (home_folder() / "my data").string());
  EXPECT_EQ(settings.playlist.at(0).level, folder.path() / "my server/maps/cave.txt");
  EXPECT_EQ(settings.playlist.at(1).level, "foothills");
}

TEST_F(ConfigFile, TakesPastedValuesButKeepsPasswordsAndExistingPathsAsTheyAre) {
  folder.write("my server/odd.txt\u00A0", room_file(20));
  folder.write("my server/secret", "\u00A0\nopen\u00A0sesame\n\u00A0\n");
  const std::string key = to_hex(Digest{9});
  const ServerSettings settings = read(fmt::format(
      "name = '{0}'\nbind = '{0}127.0.0.1'\nport = '7500{0}'\nmode = '{0}coop'\nhttp = '{0}:80{0}'\n"
      "password_file = 'secret{0}'\nadmins = ['''{0}{1}\n{2}{0}''']\nplaylist = ['odd.txt{0}', "
      "'{0}foothills{0}']",
      "\u00A0", key.substr(0, 32), key.substr(32)));
  const ServerConfig config = server_config_from(settings);
  EXPECT_EQ(config.host.name, HostConfig{}.name);
  EXPECT_EQ(config.listening->bind, "127.0.0.1");
  EXPECT_EQ(config.listening->port, 7500);
  EXPECT_EQ(config.host.password, "open\u00A0sesame");
  EXPECT_EQ(config.host.admins, std::vector{Digest{9}});
  EXPECT_EQ(config.playlist.stages.size(), 2);
  EXPECT_EQ(settings.mode, ModeId::coop);
  EXPECT_EQ(settings.http, (Address{"0.0.0.0", 80}));
}

TEST_F(ConfigFile, FromANewerVersionIsRefusedAsThatAndNotForItsNewKeys) {
  EXPECT_THAT([&] { read("gravity = 2\nversion = 2"); },
              testing::ThrowsMessage<Error>(HasSubstr("a.toml has format 2, from a newer Sidelong")));
}

TEST_F(ConfigFile, YieldsToFlags) {
  const ServerSettings file =
      read("name = 'File'\nport = 1\npassword = 'old'\n[[playlist]]\nlevel = 'a'\nmode = 'race'");
  const ServerSettings merged = overridden(file, {.port = 0, .password_file = "new", .mode = ModeId::rush});
  EXPECT_EQ(merged.name, "File");
  EXPECT_EQ(merged.port, 0);
  EXPECT_EQ(merged.password, std::nullopt);
  EXPECT_EQ(merged.playlist.at(0).mode, ModeId::rush);
  EXPECT_THAT(overridden(file, {.playlist = {{"b"}}}).playlist,
              testing::ElementsAre(testing::Field(&ServerSettings::Entry::level, "b")));
}

TEST_F(ConfigFile, NamesTheLineTheKeyAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"pasword = 'x'", "unknown key \"pasword\""},
      {"[server]", "unknown key \"server\""},
      {"playlist = [{ level = 'a', port = 1 }]", "above the first [[playlist]]"},
      {"playlist = [{ mode = 'race' }]", "has no level"},
      {"playlist = [{ level = 'a', mode = 'tag' }]",
       "mode: \"tag\" is not coop, race, rush, journey or keeper"},
      {"bot_strength = 'mean'", "\"mean\" is not easy, medium or hard"},
      {"playlist = 'a'", "playlist: it must be a list"},
      {"port = '7.440'", "port: \"7.440\" is not a whole number from 0 to 65535"},
      {"port = 70000", "port: \"70000\" is not"},
      {"bots = -1", "bots: \"-1\" is not"},
      {"max_players = 1.000", "max_players: it must be a whole number"},
      {"playlist = [{ level = 'a', Level = 'b' }]", "level is given twice"},
      {"http = ':1'\nHTTP = ':2'", "http is given twice"},
      {"version = '0.1.0'", "version must be 1"},
      {"name = 'Caf\xE9'", "not UTF-8"},
      {"name = “Friday”", "straight quotes"},
      {"password = 'sesame '", "could not type it"},
      {R"(record = "replays\tonight")", "write / between folders"},
      {R"(playlist = ["maps\cave.txt"])", "/ between folders"},
      {R"(data_dir = 'C:\Games')", "Windows drive"},
      {"record = ''", "record: it is empty"},
      {"bots = 1.5", "bots: it must be"},
      {"forward_port = 'yes'", "true or false"},
      {"admins = ['Ada']", "64 hexadecimal digits"},
      {"http = '7441'", "ADDR:PORT"},
      {"name = Unquoted", "parsing"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { read("# a comment\n" + one.first); },
                testing::ThrowsMessage<Error>(AllOf(HasSubstr("a.toml, line 2: "), HasSubstr(one.second))));
  }
}

TEST(ExampleConfigFile, Loads) {
  const ServerSettings settings = read_config_file(SIDELONG_SOURCE "/server/deploy/server.toml");
  EXPECT_EQ(server_config_from(settings).playlist.stages.size(), settings.playlist.size());
}

}  // namespace
}  // namespace sidelong
