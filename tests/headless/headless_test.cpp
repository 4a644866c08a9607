#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/run/server.hpp"
#include "shared/protocol/password.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/process.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

class SidelongBots : public testing::Test {
 protected:
  void serve(const HostConfig& host = {}, std::size_t rooms = 0) {
    ServerConfig config{
        .host = host, .listening = Listening{"127.0.0.1", 0}, .folders = user_folders(folder.path())};
    config.max_rooms = rooms;
    config.playlist = load_playlist({{coin_field(), ModeId::coop}}, {});
    server.emplace(std::move(config));
  }

  std::string coin_field() const {
    std::string air;
    std::string floor;
    for (int x = 0; x < 400; ++x) {
      air += x == 200 ? "2 " : "4 ";
      floor += "1 ";
    }
    return folder.write("field.txt", "400 2\n" + air + "\n" + floor);
  }

  Words command(const Words& flags) const {
    Words words{"sidelong-bots", to_string(server->address()), "--report", folder.path() / "report.json"};
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }

  nlohmann::json clients() const {
    return nlohmann::json::parse(read_file(folder.path() / "report.json", 1 << 20)).at("clients");
  }

  bool comes_about(const std::function<bool(const MatchState&)>& condition) {
    for (const Time end = steady_now() + std::chrono::seconds(60); steady_now() < end;) {
      if (condition(server->host()->match_state())) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
  }

  ScratchFolder folder;
  std::optional<Server> server;
};

int coins_in(const MatchState& match) {
  int coins = 0;
  for (const auto& [id, score] : match.scores) coins += score.coins;
  return coins;
}

// Each walks into the wall beside the goal, so it matters who has which file, but not when they start.
TEST_F(SidelongBots, EachClientPlaysItsInputsFromItsOwnSpawn) {
  const std::string level = folder.write("meet.tmx", R"(
    <map orientation="orthogonal" width="21" height="3" tilewidth="1" tileheight="1">
      <properties><property name="rules" type="int" value="2"/></properties><objectgroup>
      <object type="solid" x="0" y="2" width="21" height="1"/><object type="solid" x="10" y="0" width="1" height="2"/>
      <object type="spawn" x="1" y="1" width="1" height="1"/><object type="spawn" x="19" y="1" width="1" height="1"/>
      <object type="goal" x="9" y="1" width="3" height="1"/>
    </objectgroup></map>)");
  ServerConfig config{.listening = Listening{"127.0.0.1", 0}, .folders = user_folders(folder.path())};
  config.playlist = load_playlist({{level, ModeId::journey}}, {});
  server.emplace(std::move(config));
  Process bots(command({"--inputs", folder.write("1.txt", "120 -\n6000 R"), "--inputs",
                        folder.write("2.txt", "120 -\n6000 L"), "--seconds", "100"}));
  EXPECT_TRUE(comes_about([](const MatchState& match) {
    return match.results && match.results->outcome == Outcome::won && match.members.size() == 2;
  }));
  bots.signal(SIGINT);
  EXPECT_EQ(bots.wait(), 0) << bots.err();
}

TEST_F(SidelongBots, RefusesBadInputsBeforeConnecting) {
  serve();
  const std::string good = folder.write("good.txt", "1 R");
  Process too_many(command({"--clients", "1", "--inputs", good, "--inputs", good, "--seconds", "1"}));
  EXPECT_EQ(too_many.wait(), 2);
  EXPECT_THAT(too_many.err(), HasSubstr("--inputs"));
  Process unreadable(command({"--inputs", folder.write("bad.txt", "1 R\n2 Z"), "--seconds", "1"}));
  EXPECT_EQ(unreadable.wait(), 1);
  EXPECT_THAT(unreadable.err(), HasSubstr("bad.txt: line 2"));
}

TEST_F(SidelongBots, PlayTakesCoinsAndReportsEverySeat) {
  serve();
  Process bots(command({"--clients", "3", "--seats", "2", "--behaviour", "play", "--seconds", "100"}));
  ASSERT_TRUE(comes_about(
      [](const MatchState& match) { return match.members.size() == 6 && coins_in(match) >= 12; }));
  bots.signal(SIGINT);
  ASSERT_EQ(bots.wait(), 0) << bots.err();
  ASSERT_EQ(clients().size(), 3);
  int coins = 0;
  for (const nlohmann::json& client : clients()) {
    EXPECT_EQ(client.at("players_seen"), 6);
    EXPECT_GT(client.at("snapshots"), 0);
    EXPECT_TRUE(client.contains("corrections") && !client.contains("frames"));
    ASSERT_EQ(client.at("seats").size(), 2);
    for (const nlohmann::json& seat : client.at("seats")) coins += seat.at("coins").get<int>();
  }
  EXPECT_GE(coins, 6);
  EXPECT_TRUE(comes_about([](const MatchState& match) { return match.members.empty(); }));
}

TEST_F(SidelongBots, WanderersWithThePasswordStayForTheirTime) {
  serve({.password = "sesame"});
  Process bots(command(
      {"--clients", "2", "--seconds", "4", "--password-file", folder.write("password", "sesame\r\n")}));
  EXPECT_EQ(bots.wait(), 0);
  EXPECT_EQ(bots.err(), "");
  EXPECT_EQ(clients().size(), 2);
}

TEST_F(SidelongBots, RefusalsGiveOneLineAndFail) {
  serve({.max_players = 1});
  Process bots(command({"--clients", "4", "--seconds", "100"}));
  ASSERT_TRUE(bots.wait_for("full"));
  bots.signal(SIGTERM);
  EXPECT_EQ(bots.wait(), 1);
  const std::string errors = bots.err();
  EXPECT_EQ(errors.find("full"), errors.rfind("full")) << errors;
}

TEST_F(SidelongBots, EverySoManyShareARoom) {
  serve({}, 3);
  Process bots(command({"--clients", "7", "--room-size", "3", "--seconds", "100"}));
  ASSERT_TRUE(eventually([&] { return server->status().totals.people == 7; }));
  const std::uint64_t ticks = server->statistics().ticks();
  ASSERT_TRUE(eventually([&] { return server->statistics().ticks() > ticks + 120; }));
  bots.signal(SIGINT);
  ASSERT_EQ(bots.wait(), 0) << bots.err();
  std::vector<int> seen;
  for (const nlohmann::json& client : clients()) seen.push_back(client.at("players_seen"));
  EXPECT_THAT(seen, testing::ElementsAre(3, 3, 3, 3, 3, 3, 1));
  EXPECT_EQ(server->status().main.peak_players, 0U);

  Process refused(command({"--clients", "4", "--room-size", "2", "--seconds", "100"}));
  EXPECT_EQ(refused.wait(), 1);
  EXPECT_THAT(refused.err(), HasSubstr("limit of 3 rooms"));
}

TEST_F(SidelongBots, StopAtTheirTimeThoughNotAllHaveStarted) {
  serve({.max_players = 1000});
  Process bots(command({"--clients", "1000", "--seconds", "0.5"}));
  EXPECT_EQ(bots.wait(), 1);
  EXPECT_THAT(bots.err(), HasSubstr("had not started"));
  EXPECT_EQ(clients().size(), 1000);
}

TEST_F(SidelongBots, EndWhenTheServerDoes) {
  serve();
  Process bots(command({"--clients", "2", "--seconds", "1000"}));
  ASSERT_TRUE(comes_about([](const MatchState& match) { return match.members.size() == 2; }));
  server.reset();
  EXPECT_EQ(bots.wait(), 1);
  EXPECT_THAT(bots.err(), testing::StartsWith("error: "));
}

TEST(SidelongBotsUsage, WrongUsageNamesTheFlag) {
  for (const Words& flags :
       {Words{"--clients", "0", "--seconds", "1"}, Words{"--seconds", "nan", "--clients", "1"},
        Words{"--seats", "5", "--clients", "1", "--seconds", "1"}}) {
    Words words{"sidelong-bots", "127.0.0.1:0"};
    words.insert(words.end(), flags.begin(), flags.end());
    Process bots(words);
    EXPECT_EQ(bots.wait(), 2);
    EXPECT_THAT(bots.err(), HasSubstr(flags.front()));
  }
}

TEST(PasswordFile, IsTheSameHoweverItWasSavedOrElseRefused) {
  const ScratchFolder folder;
  for (const char* text : {"open sesame", "open sesame\n", "\xEF\xBB\xBFopen sesame \r\n\r\n"}) {
    EXPECT_EQ(read_password(folder.write("password", text)), "open sesame");
  }
  for (const std::string& text :
       {std::string("\n"), std::string("a\nb"), std::string(257, 'a'), std::string("\xFF\xFEx\0", 4)}) {
    EXPECT_THROW(read_password(folder.write("password", text)), Error);
  }
}

}  // namespace
}  // namespace sidelong
