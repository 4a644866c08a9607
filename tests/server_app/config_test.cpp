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
      {"playlist = [{ level = 'a', mode = 'tag' }]", "mode: \"tag\" is not coop, race or rush"},
      {"playlist = 'a'", "playlist: it must be a list"},
      {"port = '7440'", "port: it must be a whole number from 0 to 65535"},
      {"port = 70000", "port: it must be"},
      {"bots = -1", "bots: it must be"},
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
