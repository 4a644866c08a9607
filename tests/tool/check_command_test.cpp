#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::Not;

class CheckCommand : public testing::Test {
 protected:
  std::string grid(std::string_view middle_row) const {
    return folder.write("level.txt",
                        fmt::format("Width 8\nHeight 3\n0 0 0 0 1 1 1 0\n{}\n1 1 1 1 1 1 1 1\n", middle_row));
  }

  ScratchFolder folder;
};

TEST_F(CheckCommand, WritesASolutionThatTraceReplaysToTheFinish) {
  const std::string level = grid("2 0 4 0 1 1 1 4");
  const std::string solution = folder.path() / "solution.txt";
  const ProgramResult check = run_tool({"check", level, "--solution", solution});
  ASSERT_EQ(check.status, 0) << check.err;
  EXPECT_THAT(check.err, HasSubstr("searching"));
  const ProgramResult trace = run_tool({"trace", level, solution});
  ASSERT_EQ(trace.status, 0);
  EXPECT_THAT(trace.out,
              testing::EndsWith("\"coins\": 2, \"deaths\": 0, \"finished\": true}], \"lanterns\": []}\n"));
}

TEST_F(CheckCommand, NamesTheCoinThatItMissedAndClaimsNoMore) {
  const std::string solution = folder.write("solution.txt", "1 R\n");
  const ProgramResult check = run_tool({"check", grid("2 0 4 0 1 4 1 4"), "--solution", solution});
  EXPECT_EQ(check.status, 1);
  EXPECT_EQ(check.out, "the coin at (5.5, 1.5) was not reached\n");
  EXPECT_THAT(check.err, HasSubstr("there may still be a way"));
  EXPECT_EQ(text_of(read_file(solution, 100)), "1 R\n");
}

TEST_F(CheckCommand, TakesAnAuthorsRunOnlyIfItFinishes) {
  const std::string level = grid("2 0 0 4 1 1 1 0");
  const ProgramResult good = run_tool({"check", level, "--proof", folder.write("good.txt", "40 R\n")});
  EXPECT_EQ(good.status, 0) << good.err;
  EXPECT_THAT(good.err, Not(HasSubstr("searching")));
  const ProgramResult bad = run_tool({"check", level, "--proof", folder.write("bad.txt", "40 L\n")});
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.out, HasSubstr("(3.5, 1.5)"));
  EXPECT_THAT(bad.err, HasSubstr("bad.txt does not finish"));
}

TEST_F(CheckCommand, NamesACheckpointOnAHazard) {
  const std::string level = folder.write("level.tmx", R"(
    <map orientation="orthogonal" width="12" height="4" tilewidth="10" tileheight="10"><objectgroup>
      <object type="solid" x="0" y="30" width="120" height="10"/>
      <object type="spawn" x="10" y="20" width="10" height="10"/>
      <object type="checkpoint" x="50" y="20" width="10" height="10"/>
      <object type="hazard" x="50" y="20" width="10" height="10"/>
      <object type="goal" x="100" y="20" width="10" height="10"/>
    </objectgroup></map>)");
  const ProgramResult check = run_tool({"check", level});
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out, HasSubstr("the checkpoint at (5.5, 1.5) is inside the hazard at (5.5, 1.5)"))
      << check.err;
}

TEST_F(CheckCommand, AlsoGivesPlacesAsTiledCountsThem) {
  // The floor takes the level two columns left of Tiled's column 0.
  const std::string level = folder.write("level.tmx", R"(
    <map width="8" height="5" tilewidth="10" tileheight="10" infinite="1" parallaxoriginx="40"><objectgroup>
      <object type="solid" x="-20" y="40" width="100" height="10"/>
      <object type="spawn" x="-10" y="30" width="10" height="10"/><object type="coin" x="65" y="15"/>
    </objectgroup><objectgroup parallaxx="0.5" parallaxy="2"><object type="coin" x="35" y="-15"/></objectgroup>
    </map>)");
  const ProgramResult check = run_tool({"check", level, "--proof", folder.write("run.txt", "1 -")});
  EXPECT_THAT(check.out,
              HasSubstr("(8.5, 3.5) is not taken by the run; in Tiled it is at column 6, row 1\n"));
  EXPECT_THAT(check.out, testing::EndsWith("column 3, row -2\n"));
}

TEST_F(CheckCommand, RefusesALevelWithNoSpawn) {
  const ProgramResult check = run_tool({"check", grid("0 0 4 0 1 1 1 0")});
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.err, HasSubstr("no spawn"));
}

}  // namespace
}  // namespace sidelong
