#include <nlohmann/json.hpp>

#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// The bearer walks along the top, and ferries a friend over the pit to the plate that opens the door.
constexpr std::string_view ferry_map = R"(
  <map orientation="orthogonal" width="60" height="12" tilewidth="1" tileheight="1">
    <properties><property name="rules" type="int" value="2"/></properties>
    <objectgroup name="ground">
      <object id="1" type="solid" x="0" y="0" width="60" height="2"/>
      <object id="2" type="solid" x="0" y="5" width="54" height="1"/>
      <object id="3" type="solid" x="0" y="10" width="6" height="2"/>
      <object id="4" type="solid" x="32" y="10" width="28" height="2"/>
      <object id="5" type="spawn" x="1" y="9" width="1" height="1"/>
      <object id="6" type="spawn" x="0" y="4" width="1" height="1"/>
      <object id="7" type="lantern" name="the &quot;red&quot;" x="4" y="4" width="1" height="1"/>
      <object id="8" type="plate" name="Gate" x="35" y="9" width="1" height="1"/>
      <object id="9" type="door" x="50" y="2" width="1" height="3"><properties>
        <property name="switch" value="Gate"/><property name="path" type="object" value="10"/>
        <property name="speed" type="float" value="6"/></properties></object>
      <object id="10" x="50" y="2"><polyline points="0,0 0,-3"/></object>
      <object id="11" type="goal" x="57" y="8" width="2" height="2"/>
    </objectgroup>
    <objectgroup name="raft">
      <properties><property name="lantern" value="the &quot;red&quot;"/></properties>
      <object id="12" type="solid" x="6" y="10" width="3" height="1"/>
    </objectgroup>
  </map>)";

class Proofs : public testing::Test {
 protected:
  std::string file(const std::string& name) const { return folder.path() / name; }
  static json last_line(const ProgramResult& trace) {
    return json::parse(trace.out.substr(trace.out.rfind('\n', trace.out.size() - 2) + 1));
  }

  ScratchFolder folder;
  std::string level = folder.write("ferry.tmx", ferry_map);
  std::string waypoints = folder.write("ferry.way",
                                       "\xEF\xBB\xBF"
                                       "1 to the lantern; 2 onto the raft\r\n1 to x 46\r\n2 to the gate\r\n"
                                       "1 waits for the door, then to x 52\r\nboth to the goal\r\n");
};

TEST_F(Proofs, RouteWritesAFileAPlayerThatTheOtherCommandsPlay) {
  const ProgramResult route =
      run_tool({"route", level, waypoints, file("run"), "--late", "1:5", "--late", "2:40"});
  ASSERT_EQ(route.status, 0) << route.err;
  EXPECT_THAT(route.out, HasSubstr("which finishes journey"));
  const std::string first = file("run.1.txt");
  const std::string second = file("run.2.txt");
  EXPECT_THAT(std::string(text_of(read_file(first, 9999))), testing::StartsWith("5 -\n"));
  EXPECT_THAT(run_tool({"check", "--proof", first, "--proof", second, level}).out,
              HasSubstr("journey can be finished by 2 players"));
  EXPECT_THAT(run_tool({"check", level, "--proof", second, "--proof", first}).err,
              HasSubstr("do not finish"));

  const json end = last_line(run_tool({"trace", level, first, second}));
  EXPECT_EQ(end["players"][1]["finished"], true);
  EXPECT_EQ(end["players"][0]["x"], end["x"]);
  EXPECT_EQ(end["lanterns"][0]["name"], "the \"red\"");
  EXPECT_EQ(end["lanterns"][0]["bearer"], 0);
  EXPECT_EQ(end["lanterns"][0]["x"], end["x"]);

  ASSERT_EQ(run_tool({"render", level, file("one.png"), "--route", first}).status, 0);
  ASSERT_EQ(run_tool({"render", level, file("two.png"), "--route", first, "--route", second}).status, 0);
  EXPECT_NE(read_file(file("one.png"), 1 << 24), read_file(file("two.png"), 1 << 24));
}

TEST_F(Proofs, TraceTakesTheSpawnsFromTheLeftAndRunsAsLongAsTheLongestFile) {
  const std::string brief = folder.write("brief", "1 -");
  const json end =
      last_line(run_tool({"trace", level, folder.write("step", "3 R"), brief, folder.write("long", "50 -")}));
  EXPECT_EQ(end["tick"], 50);
  EXPECT_EQ(end["players"][0]["vx"], 0);
  EXPECT_EQ(end["players"][1]["x"], 1.5);
  EXPECT_EQ(end["players"][2]["x"], 0.5);
  EXPECT_EQ(end["lanterns"][0]["bearer"], nullptr);
}

TEST_F(Proofs, CheckAsksForAProofOfAJourneyAndPlaysAStoredOne) {
  const ProgramResult bare = run_tool({"check", level});
  EXPECT_EQ(bare.status, 1);
  EXPECT_THAT(bare.err, HasSubstr("needs a proof"));
  ASSERT_EQ(run_tool({"route", level, waypoints, file("solutions/ferry.journey"), "--alone"}).status, 0);
  EXPECT_THAT(run_tool({"check", level}).out, HasSubstr("by one player who swaps"));
  ASSERT_EQ(run_tool({"route", level, waypoints, file("solutions/ferry.journey.txt")}).status, 0);
  EXPECT_THAT(run_tool({"check", level}).out, HasSubstr("by 2 players"));
}

TEST_F(Proofs, RouteWritesNothingWhenItFails) {
  const ProgramResult stuck =
      run_tool({"route", level, folder.write("bad.way", "\n1 to the goal"), file("run")});
  EXPECT_EQ(stuck.status, 1);
  EXPECT_THAT(stuck.err, HasSubstr("bad.way: line 2"));
  EXPECT_FALSE(std::filesystem::exists(file("run.txt")));
  const std::string script = folder.write("script.txt", "1 jumps");
  EXPECT_THAT(run_tool({"route", level, script, file("script")}).err, HasSubstr("holds the waypoints"));
  for (const char* late : {"2", "0:4", "9:4", "2:-1", "2:4:4"})
    EXPECT_EQ(run_tool({"route", level, waypoints, file("run"), "--late", late}).status, 2) << late;
}

TEST_F(Proofs, CheckWarnsOfLanternsThatFeedEachOther) {
  const auto warnings_at = [&](std::string_view follow) {
    std::string map(ferry_map);
    map.insert(map.find("</map>"), fmt::format(R"(
      <objectgroup><object id="20" type="lantern" name="blue" x="9" y="4" width="1" height="1"/></objectgroup>
      <objectgroup name="swing"><properties><property name="lantern" value="blue"/>
        <property name="follow_x" type="float" value="{}"/></properties>
        <object id="21" type="solid" x="40" y="8" width="3" height="1"/></objectgroup>)",
                                               follow));
    return run_tool({"check", folder.write("two.tmx", map), "--proof", folder.write("idle", "1 -")}).err;
  };
  EXPECT_THAT(warnings_at("-2"), HasSubstr("multiply to -1"));
  EXPECT_THAT(warnings_at("-1.9"), testing::Not(HasSubstr("multiply")));
}

}  // namespace
}  // namespace sidelong
