#include <gmock/gmock.h>

#include "tests/support/process.hpp"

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
  Process check({"sidelong-level", "check", level, "--solution", solution});
  ASSERT_EQ(check.wait(), 0) << check.err();
  EXPECT_THAT(check.err(), HasSubstr("searching"));
  Process trace({"sidelong-level", "trace", level, solution});
  ASSERT_EQ(trace.wait(), 0);
  EXPECT_THAT(trace.out(), testing::EndsWith("\"coins\": 2, \"deaths\": 0, \"finished\": true}\n"));
}

TEST_F(CheckCommand, NamesTheCoinThatItMissedAndClaimsNoMore) {
  const std::string solution = folder.write("solution.txt", "1 R\n");
  Process check({"sidelong-level", "check", grid("2 0 4 0 1 4 1 4"), "--solution", solution});
  EXPECT_EQ(check.wait(), 1);
  EXPECT_EQ(check.out(), "the coin at (5.5, 1.5) was not reached\n");
  EXPECT_THAT(check.err(), testing::AllOf(HasSubstr("gave up"), Not(HasSubstr("impossible"))));
  EXPECT_EQ(text_of(read_file(solution, 100)), "1 R\n");
}

TEST_F(CheckCommand, TakesAnAuthorsRunOnlyIfItFinishes) {
  const std::string level = grid("2 0 0 4 1 1 1 0");
  Process good({"sidelong-level", "check", level, "--proof", folder.write("good.txt", "40 R\n")});
  EXPECT_EQ(good.wait(), 0) << good.err();
  EXPECT_THAT(good.err(), Not(HasSubstr("searching")));
  Process bad({"sidelong-level", "check", level, "--proof", folder.write("bad.txt", "40 L\n")});
  EXPECT_EQ(bad.wait(), 1);
  EXPECT_THAT(bad.out(), HasSubstr("(3.5, 1.5)"));
  EXPECT_THAT(bad.err(), HasSubstr("bad.txt does not finish"));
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
  Process check({"sidelong-level", "check", level});
  EXPECT_EQ(check.wait(), 1);
  EXPECT_THAT(check.out(), HasSubstr("the checkpoint at (5.5, 1.5) is inside the hazard at (5.5, 1.5)"))
      << check.err();
}

TEST_F(CheckCommand, RefusesALevelWithNoSpawn) {
  Process check({"sidelong-level", "check", grid("0 0 4 0 1 1 1 0")});
  EXPECT_EQ(check.wait(), 1);
  EXPECT_THAT(check.err(), HasSubstr("no spawn"));
}

}  // namespace
}  // namespace sidelong
