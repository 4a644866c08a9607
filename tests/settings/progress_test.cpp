#include "client/settings/progress.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

TEST(Progress, KeepsTheBestOfEachPartFromEveryWindow) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "new folder" / "progress.toml";
  ProgressFile one(path);
  ProgressFile other(path);
  one.add("ferry", {900, 1, true});
  other.add("ferry", {1200, 3, false});
  one.add("a \"b\".c", {});
  const ProgressFile read(path);
  EXPECT_THAT(read.find("ferry"), testing::Pointee(LevelProgress{900, 3, true}));
  EXPECT_THAT(read.find("a \"b\".c"), testing::Pointee(LevelProgress{}));
  EXPECT_EQ(read.find("sling"), nullptr);
}

TEST(Progress, ReadsVersionOne) {
  const ScratchFolder folder;
  const ProgressFile file(folder.write("progress.toml",
                                       "\xEF\xBB\xBFversion = 1\r\n\r\n[levels.ferry]\r\nno_deaths = "
                                       "true\r\nticks = 900\r\ntreasures = 2\r\n"));
  EXPECT_THAT(file.find("ferry"), testing::Pointee(LevelProgress{900, 2, true}));
}

TEST(Progress, AFileThatCannotBeUsedIsNamedAndLeftAndTheRunIsSavedOnceItIsGone) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"version = 2\nstars = 1", "from a newer Sidelong"},
      {"[levels.ferry", "line 1"},
      {"levels = 3", "expected a [table]"},
      {"[levels.ferry]\nticks = -1", "line 2: ticks"},
  };
  for (const auto& [text, cause] : cases) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.write("progress.toml", text);
    ProgressFile file(path);
    EXPECT_THAT(file.problem().value_or(""),
                testing::AllOf(testing::HasSubstr(cause), testing::HasSubstr(path.string())));
    EXPECT_THROW(file.add("sling", {60}), Error);
    EXPECT_EQ(text_of(read_file(path, 1 << 20)), text);
    std::filesystem::remove(path);
    file.add("roof", {});
    EXPECT_THAT(ProgressFile(path).find("sling"), testing::Pointee(LevelProgress{60}));
  }
}

}  // namespace
}  // namespace sidelong
