#include <sstream>

#include <nlohmann/json.hpp>

#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Inspecting : public testing::Test {
 protected:
  std::vector<json> trace(const std::string& level, std::string_view inputs, const Words& flags = {}) {
    Words command{"trace", level, folder.write("inputs", inputs)};
    command.insert(command.end(), flags.begin(), flags.end());
    std::istringstream lines(run_tool(command).out);
    std::vector<json> ticks;
    for (std::string line; std::getline(lines, line);) ticks.push_back(json::parse(line));
    return ticks;
  }

  ScratchFolder folder;
  std::string room = folder.write(
      "a room.txt", "Width 5\nHeight 5\n1 1 1 1 1\n1 0 0 0 1\n1 4 2 0 1\n1 1 1 3 1\n1 1 1 1 1\n");
};

TEST_F(Inspecting, InfoGivesSizesAndCentres) {
  EXPECT_EQ(
      json::parse(run_tool({"info", room, "--json"}).out),
      json::parse(
          R"({"width": 5, "height": 5, "solid": 18, "rules": 1, "modes": ["coop", "rush"], "spawns": [[2.5, 2.5]],
                            "enemies": [[3.5, 1.5]], "coins": [[1.5, 2.5]]})"));
  const ProgramResult flipped = run_tool({"info", room, "--json", "--rows", "bottom-first"});
  EXPECT_EQ(json::parse(flipped.out)["enemies"], json::parse("[[3.5, 3.5]]"));
  EXPECT_THAT(flipped.err, testing::StartsWith("warning: "));
  EXPECT_THAT(run_tool({"info", room}).out, HasSubstr("modes    coop, rush"));
}

TEST_F(Inspecting, FindsTheUsersOwnLevelsByName) {
  folder.write("levels/mine.txt", "2 1\n2 4");
  EXPECT_THAT(run_tool({"info", "mine", "--data-dir", folder.path()}).out, HasSubstr("Mine"));
}

TEST_F(Inspecting, ProbeFlagsSidesAndSnaps) {
  const auto probe = [&](const char* x, const char* y) {
    const json result = json::parse(run_tool({"probe", room, x, y}).out);
    return std::vector<double>{result["flags"], result["x"], result["y"]};
  };
  EXPECT_THAT(probe("1.4", "3.1"), testing::ElementsAre(1, 1.5, 3.1));
  EXPECT_THAT(probe("3.6", "3.6"), testing::ElementsAre(6, 3.5, 3.5));
  EXPECT_THAT(probe("2.2", "2.4"), testing::ElementsAre(8, 2.2, 2.5));
  EXPECT_THAT(probe("3.5", "3.5"), testing::ElementsAre(0, 3.5, 3.5));
  EXPECT_THAT(probe("-0.5", "0"), testing::ElementsAre(0, -0.5, 0));
}

TEST_F(Inspecting, TraceRunsUntilTheInputsOrTheRoundEnd) {
  const std::string hall = folder.write("hall.txt", "9 2\n2 0 0 0 0 0 0 0 4\n1 1 1 1 1 1 1 1 1");
  const std::vector<json> short_run = trace(hall, "10 R");
  ASSERT_EQ(short_run.size(), 10);
  EXPECT_EQ(short_run[0]["tick"], 1);
  EXPECT_GT(short_run[0]["x"], 0.5);
  EXPECT_NEAR(short_run[9]["vx"], 11, 0.5);
  EXPECT_EQ(short_run[9]["flags"], 8);
  EXPECT_EQ(short_run[9]["finished"], false);
  const std::vector<json> whole_run = trace(hall, "600 R");
  ASSERT_THAT(whole_run.size(), testing::AllOf(testing::Gt(10), testing::Lt(60)));
  EXPECT_EQ(whole_run.back()["coins"], 1);
  EXPECT_EQ(whole_run.back()["finished"], true);
  EXPECT_EQ(trace(hall, "600 R", {"--mode", "rush"}).size(), 600);
}

TEST_F(Inspecting, TraceEndsUnfinishedWhenTheLivesRunOut) {
  const std::vector<json> ticks = trace(folder.write("pit.txt", "3 1\n2 0 4"), "6000 -");
  ASSERT_FALSE(ticks.empty());
  EXPECT_LT(ticks.size(), 6000);
  EXPECT_EQ(ticks.back()["deaths"], 3);
  EXPECT_EQ(ticks.back()["finished"], false);
}

TEST_F(Inspecting, FailuresAreOneLineWithTheRightStatus) {
  const std::string inputs = folder.write("inputs", "1 R");
  const std::vector<std::tuple<Words, int, std::string>> cases{
      {{"info", "no-such-level"}, 1, "no-such-level"},
      {{"info", folder.path()}, 1, "Is a directory"},
      {{"trace", room, folder.write("bad", "1 R\n2 Z")}, 1, "bad: line 2"},
      {{"render", room, room}, 1, "a part of the level"},
      {{"check", room, "--solution", room}, 1, "a part of the level"},
      {{"trace", room, inputs, "--mode", "race"}, 1, "race needs"},
      {{"trace", room, inputs, "--mode", "tag"}, 2, "--mode"},
      {{"info", room, "--rows", "sideways"}, 2, "--rows"},
      {{"probe", room, "1"}, 2, "Y"},
      {{"probe", room, "nan", "1"}, 2, "X"},
      {{"probe", room, "1e9", "1"}, 2, "X"},
      {{"dance"}, 2, "dance"},
      {{}, 2, "--help"},
  };
  for (const auto& [arguments, status, cause] : cases) {
    const ProgramResult run = run_tool(arguments);
    EXPECT_EQ(run.status, status) << run.err;
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
    EXPECT_EQ(run.out, "");
  }
  const ProgramResult no_spawn = run_tool({"trace", folder.write("bare.txt", "1 1\n4"), inputs});
  EXPECT_EQ(no_spawn.status, 1);
  EXPECT_THAT(no_spawn.err, HasSubstr("cannot play"));
}

TEST_F(Inspecting, HasHelpAndAVersion) {
  EXPECT_THAT(run_tool({"--help"}).out, HasSubstr("probe"));
  EXPECT_THAT(run_tool({"trace", "--help"}).out, HasSubstr("INPUTS"));
  EXPECT_THAT(run_tool({"--version"}).out, HasSubstr(SIDELONG_VERSION));
}

}  // namespace
}  // namespace sidelong
