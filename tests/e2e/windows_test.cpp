#include <nlohmann/json.hpp>

#include "client/replay/replay_library.hpp"
#include "tests/e2e/drag_source.hpp"
#include "tests/e2e/spectator_client.hpp"
#include "tests/e2e/virtual_display.hpp"

namespace sidelong {
namespace {

nlohmann::json report_in(const std::filesystem::path& file) {
  return nlohmann::json::parse(read_file(file, 1 << 20));
}

TEST(Windows, ANewRoomsPrintedCodeLetsAFriendIn) {
  const ScratchFolder folder;
  Process server({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--rooms", "1", "--level",
                  folder.write("hall.txt", hall_grid())});
  const std::string address = address_of(server);
  const VirtualDisplay display;
  Process owner = display.run({"sidelong", "join", address, "--new-room", "--players", "1", "--name", "Ann"});
  ASSERT_TRUE(owner.wait_for("friends join with")) << owner.err();
  ASSERT_THAT(owner.out(), testing::StartsWith("room code: "));
  const Process guest(
      {"sidelong-bots", address + "/" + owner.out().substr(11, 6), "--clients", "1", "--seconds", "60"});
  EXPECT_TRUE(server.wait_for("room 1: Bot 1 joined"));
  EXPECT_TRUE(server.wait_for("room 1: round 1"));
}

TEST(Windows, TwoWindowsWithThreeSeatsPlayOnARealServer) {
  const ScratchFolder folder;
  Process server({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--level",
                  folder.write("hall.txt", hall_grid())});
  const std::string address = address_of(server);
  const VirtualDisplay pair_display;
  const VirtualDisplay single_display;
  Process pair = pair_display.run({"sidelong", "join", address, "--players", "2", "--name", "Ann", "--name",
                                   "Bo", "--report", folder.path() / "pair.json"});
  Process single = single_display.run({"sidelong", "join", address, "--players", "1", "--name", "Cy",
                                       "--report", folder.path() / "single.json"});
  SpectatorClient spectator(address);
  for (const char* name : {"Ann", "Bo", "Cy"})
    ASSERT_TRUE(spectator.sees(name, [](auto&) { return true; })) << pair.err();

  const auto is_left = [](const FramePlayer& player) { return player.position.x < 34; };
  const auto is_right = [](const FramePlayer& player) { return player.position.x > 47; };
  const auto is_pinned = [](const FramePlayer& player) { return (player.flags & pose_flag::pinned) != 0; };
  pair_display.xdotool({"keydown", "d", "keydown", "Left", "keydown", "Control_R"});
  single_display.xdotool({"keydown", "a", "keydown", "q"});
  EXPECT_TRUE(spectator.sees("Ann", is_right));
  EXPECT_TRUE(spectator.sees("Bo", is_left));
  EXPECT_TRUE(spectator.sees("Cy", is_left));
  EXPECT_TRUE(spectator.sees("Bo", is_pinned));
  EXPECT_TRUE(spectator.sees("Cy", is_pinned));
  EXPECT_TRUE(spectator.sees("Ann", std::not_fn(is_pinned)));
  pair.signal(SIGINT);
  single.signal(SIGTERM);
  ASSERT_EQ(pair.wait(), 0) << pair.err();
  ASSERT_EQ(single.wait(), 0) << single.err();

  const nlohmann::json two = report_in(folder.path() / "pair.json");
  const nlohmann::json one = report_in(folder.path() / "single.json");
  EXPECT_EQ(two["seats"][0]["name"], "Ann");
  EXPECT_GT(two["seats"][0]["x"], 47);
  EXPECT_LT(two["seats"][1]["x"], 34);
  EXPECT_LT(one["seats"][0]["x"], 34);
  for (const nlohmann::json& report : {two, one}) {
    EXPECT_EQ(report["players_seen"], 3);
    EXPECT_GT(report["snapshots"], 0);
    EXPECT_GT(report["frames"], 0);
  }
}

// Space chooses Play, takes a seat, gets ready, starts the level that was picked last, jumps for its only
// coin and votes for the rematch. With no vote, another level would follow. The presses are over a second
// apart, since the picker and the vote ignore mashing.
TEST(Windows, KeysAloneGoFromTheTitleThroughLobbyRoundAndResultsToARematch) {
  const ScratchFolder folder;
  const std::filesystem::path level =
      folder.write("levels/hop.txt", "Width 3\nHeight 5\n0 0 0\n0 4 0\n0 0 0\n0 2 0\n1 1 1\n");
  folder.write("settings.toml", fmt::format("[picker]\nlevel = '{}'\nmode = 'coop'", level.string()));
  const VirtualDisplay display;
  Process game =
      display.run({"sidelong", "--data-dir", folder.path(), "--report", folder.path() / "report.json"});
  const ReplayLibrary library{folder.path() / "replays"};
  ASSERT_TRUE(eventually([&] {
    display.xdotool({"keydown", "space", "sleep", "0.2", "keyup", "space", "sleep", "1.1"});
    return library.list().size() >= 2;
  })) << game.err();
  game.signal(SIGTERM);
  ASSERT_EQ(game.wait(), 0);
  EXPECT_EQ(game.err(), "");
  for (const StoredReplay& replay : library.list()) EXPECT_EQ(replay.summary.title, "Hop");
  EXPECT_GE(report_in(folder.path() / "report.json")["seats"][0]["coins"], 2);
}

TEST(Windows, AMapThatIsDroppedOnTheWindowIsPlayed) {
  const ScratchFolder folder;
  folder.write("my café.txt", "Width 1\nHeight 3\n2\n4\n1\n");
  const VirtualDisplay display;
  Process game = display.run({"sidelong", "--data-dir", folder.path()});
  ASSERT_TRUE(
      drop_on_game(display.name(), fmt::format("file://{}/my%20caf%C3%A9.txt\r\n", folder.path().string())));
  const ReplayLibrary library{folder.path() / "replays"};
  ASSERT_TRUE(eventually([&] { return !library.list().empty(); })) << game.err();
  EXPECT_EQ(library.list().front().summary.title, "My café");
}

TEST(Windows, TheGameStartsAsADisplaysOnlyClient) {
  for (int attempt = 0; attempt < 3; ++attempt) {
    const VirtualDisplay display(true);
    Process game = display.run({"sidelong", "local", "--players", "1", "--seconds", "0"});
    EXPECT_EQ(game.wait(), 0) << game.err();
  }
}

TEST(Windows, SavedInputsProveALevelAndItsReplayCanBeWatched) {
  const ScratchFolder folder;
  const std::string level =
      folder.write("gap.txt",
                   "Width 12\nHeight 4\n0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0 0 4\n"
                   "2 0 0 0 0 0 0 0 0 0 0 0\n1 1 1 1 0 0 0 1 1 1 1 1\n");
  const VirtualDisplay display;
  Process game = display.run({"sidelong", "local", "--players", "1", "--autoplay", "--level", level, "--mode",
                              "coop", "--data-dir", folder.path(), "--save-inputs", folder.path() / "proof"});
  const ReplayLibrary library{folder.path() / "replays"};
  ASSERT_TRUE(eventually([&] { return !library.list().empty(); })) << game.err();
  game.signal(SIGINT);
  ASSERT_EQ(game.wait(), 0);
  Process trace({"sidelong-level", "trace", level, folder.path() / "proof"});
  ASSERT_EQ(trace.wait(), 0) << trace.err();
  EXPECT_THAT(trace.out(), testing::ContainsRegex("\"finished\": ?true"));

  Process watch = display.run({"sidelong", "watch", library.list().back().file, "--seconds", "0.2",
                               "--screenshot", folder.path() / "shot.png"});
  ASSERT_EQ(watch.wait(), 0) << watch.err();
  EXPECT_TRUE(text_of(read_file(folder.path() / "shot.png", 1 << 24)).starts_with("\x89PNG"));
}

}  // namespace
}  // namespace sidelong
