#include <csignal>

#include <nlohmann/json.hpp>

#include "server/records/records.hpp"
#include "shared/base/text.hpp"
#include "shared/keys/identity_file.hpp"
#include "tests/net/loopback.hpp"
#include "tests/server_app/running_server.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

TEST(ServerProgram, BadInputGivesOneLineAndItsStatus) {
  const ScratchFolder folder;
  const LoopbackSocket holder;
  const std::vector<std::tuple<Words, int, std::string>> cases{
      {{"--port", "70000"}, 2, "--port"},
      {{"--mode", "tag"}, 2, "coop, race, rush, journey or keeper"},
      {{"--max-players", "0"}, 2, "from 1 to"},
      {{"--seconds", "nan"}, 2, "--seconds"},
      {{"--http", "::1"}, 2, "ADDR:PORT"},
      {{"--rooms", "-1"}, 2, "--rooms"},
      {{"--max-records", "0"}, 2, "--max-records"},
      {{"--colour"}, 2, "--colour"},
      {{"--port", std::to_string(holder.port())}, 1, "the port is in use"},
      {{"--bind", "::1::"}, 1, "IPv6"},
      {{"--bind", "[::1]:7500"}, 1, "give the port with --port"},
      {{"--bind", "127.0.0.1:7500"}, 1, "give the port with --port"},
      {{"--level", "no-such-level"}, 1, "no-such-level"},
      {{"--level", folder.write("short.txt", "Width 3\nHeight 1\n2 4")}, 1, "short.txt"},
      {{"--password-file", folder.path() / "missing"}, 1, "missing"},
      {{"--data-dir", folder.write("file", "")}, 1, "--data-dir"},
      {{"--config", folder.write("a.toml", "prot = 1")}, 1, "\"prot\""}};
  const std::string room = folder.write("room.txt", room_file(9));
  for (const auto& [flags, status, cause] : cases) {
    Words command{"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--seconds", "1", "--level", room};
    command.insert(command.end(), flags.begin(), flags.end());
    Process server(command);
    EXPECT_EQ(server.wait(), status) << cause;
    EXPECT_THAT(server.err(), HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(server.err(), '\n'), 1) << server.err();
  }
}

TEST(ServerProgram, SaysThatANameIsCutAndCountsNoTicksWhileEmpty) {
  const ScratchFolder folder;
  RunningServer server(
      {"--name", std::string(33, 'n'), "--seconds", "0.3", "--report", folder.path() / "r.json"});
  ASSERT_EQ(server.process.wait(), 0);
  EXPECT_EQ(server.process.err(),
            "warning: the name is cut to 32 characters: " + std::string(32, 'n') + "\n");
  EXPECT_EQ(nlohmann::json::parse(read_file(folder.path() / "r.json", 1000)).at("ticks"), 0);
}

TEST(ServerProgram, FlagsAndCommandsTakePastedText) {
  const auto pasted = [](const std::string& text) { return "\u00A0" + text + "\u202F\u200B"; };
  const ScratchFolder folder;
  const std::string password = folder.write("password", "sesame");
  RunningServer server({"--level", folder.write("odd.txt\u00A0", room_file(40)), "--level",
                        pasted("foothills"), "--max-players=" + pasted("4"), "--password-file",
                        pasted(password)});
  Process bots({"sidelong-bots", pasted(fmt::format("127.0.0.1:{}", server.port)), "--clients", pasted("1"),
                "--seats", pasted("2"), "--seed", pasted("3"), "--behaviour", pasted("Play"), "--seconds",
                pasted("300"), "--password-file", pasted(password)});
  ASSERT_TRUE(server.process.wait_for("joined")) << bots.err();
  server.process.type(pasted("mode\u00A0\tcoop") + "\n");
  EXPECT_TRUE(server.process.wait_for("round 2"));
  server.process.type(pasted("quit") + "\n");
  EXPECT_EQ(server.process.wait(), 0);
}

TEST(ServerProgram, LinksNothingOfTheWindow) {
  Process libraries({"ldd", SIDELONG_BIN "/sidelong-server"});
  ASSERT_EQ(libraries.wait(), 0);
  EXPECT_THAT(libraries.out(),
              testing::AllOf(HasSubstr("libenet"), testing::Not(testing::ContainsRegex("sfml|SDL|X11"))));
}

TEST(ServerProgram, ASignalTellsTheClientsAndLeavesAReportAndARecording) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const ScratchFolder folder;
    RunningServer server({"--report", folder.path() / "r.json", "--record", folder.path() / "match.replay"});
    Visitor ada(server.visit_as("Ada"));
    const auto plays_on = [&] {
      const std::uint64_t before = ada.session.report().snapshots;
      return play_until({&ada}, [&] { return ada.session.report().snapshots >= before + 10; });
    };
    ASSERT_TRUE(plays_on());
    server.process.type("mode rush\n");
    ASSERT_TRUE(play_until({&ada}, [&] { return server.has_logged("round 2"); }) && plays_on());
    server.process.signal(signal);
    EXPECT_EQ(failure_of(ada).kind, Failure::Kind::server_closed);
    ASSERT_EQ(server.process.wait(), 0);
    EXPECT_EQ(server.process.err(), "");

    const auto report = nlohmann::json::parse(read_file(folder.path() / "r.json", 1000));
    EXPECT_GE(report.at("ticks"), 30);
    EXPECT_LE(report.at("late_ticks"), report.at("ticks"));
    EXPECT_GT(report.at("tick_us_p50"), 0);
    EXPECT_GE(report.at("tick_us_p99"), report.at("tick_us_p50"));
    EXPECT_EQ(report.at("peak_players"), 1);
    for (const char* name : {"match.replay", "match-2.replay"}) EXPECT_GT(file_size(folder.path() / name), 0);
  }
}

TEST(ServerProgram, AKilledServerEndsItsClients) {
  RunningServer server;
  Visitor ada(server.visit_as("Ada"));
  ASSERT_TRUE(joins(ada));
  server.process.signal(SIGKILL);
  EXPECT_THAT(failure_of(ada).text, HasSubstr("has gone away"));
}

TEST(ServerProgram, TheConsoleObeysAndItsEndIsNormal) {
  RunningServer server;
  const Identity identity = make_identity();
  server.process.type("nonsense\r\nhel");
  server.process.type("p\n");
  ASSERT_TRUE(server.process.wait_for("unban"));
  Visitor ada(server.visit_as("Ada", "", identity));
  ASSERT_TRUE(joins(ada));
  server.process.type("status\nsay last words");
  server.process.close_input();
  ASSERT_TRUE(play_until({&ada}, [&] { return ada.has_read("last words"); }));
  EXPECT_TRUE(server.process.wait_for("ms, key " + to_hex(identity.key)));
  Visitor bo(server.visit_as("Bo"));
  EXPECT_TRUE(joins(bo));

  RunningServer other;
  other.process.type("Quit\n");
  EXPECT_EQ(other.process.wait(), 0);
}

TEST(ServerProgram, AnAdminIsNamedByTheKeyThatShowKeysPrintsAndABanOutlastsAKill) {
  const ScratchFolder folder;
  Process keys({"sidelong-server", "--show-keys", "--data-dir", folder.path() / "admin"});
  ASSERT_EQ(keys.wait(), 0);
  folder.write("room.txt", room_file(20));
  const Words flags{
      "--config",
      folder.write("a.toml", fmt::format("data_dir = 'data'\nplaylist = ['room.txt']\nadmins = ['{}']",
                                         keys.out().substr(7, 64)))};
  const Identity pest = make_identity();
  std::optional<RunningServer> server(flags);
  Visitor admin(server->visit_as("Admin", "", player_identity(user_folders(folder.path() / "admin"))));
  Visitor eve(server->visit_as("Eve", "", pest));
  ASSERT_TRUE(play_until({&admin, &eve}, [&] { return admin.is_playing() && eve.is_playing(); }));
  eve.session.say("/ban Admin");
  ASSERT_TRUE(play_until({&admin, &eve}, [&] { return eve.has_read("Only admins"); }));
  admin.session.say("/ban Eve spam");
  ASSERT_TRUE(play_until({&admin, &eve}, [&] { return eve.has_ended(); }));
  ASSERT_TRUE(play_until({}, [&] { return !Records(folder.path() / "data/records.sqlite").bans().empty(); }));

  server.emplace(flags);
  Visitor again(server->visit_as("Innocent", "", pest));
  EXPECT_THAT(failure_of(again).text, testing::AllOf(HasSubstr("banned"), HasSubstr("spam")));
}

TEST(ServerProgram, ALevelThatIsSavedReloadsForEverybodyUnlessItIsBroken) {
  RunningServer server;
  Visitor ada(server.visit_as("Ada"));
  Visitor bo(server.visit_as("Bo"));
  const auto both = [&](const std::function<bool(const Visitor&)>& holds) {
    return play_until({&ada, &bo}, [&] { return holds(ada) && holds(bo); });
  };
  const auto play_width = [&](int width) {
    return both(
        [width](const Visitor& one) { return one.is_playing() && one.session.level()->width() == width; });
  };
  ASSERT_TRUE(play_width(40));
  server.folder.write("room.txt", room_file(41));
  ASSERT_TRUE(play_width(41));
  server.folder.write("room.txt", room_file(42).substr(0, 100));
  ASSERT_TRUE(both([](const Visitor& one) { return one.has_read("Keeping the old level"); }));
  EXPECT_TRUE(server.process.wait_for("room.txt"));
  EXPECT_TRUE(play_width(41));
  server.folder.write("room.txt", room_file(43));
  EXPECT_TRUE(play_width(43));
}

}  // namespace
}  // namespace sidelong
