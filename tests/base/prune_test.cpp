#include "shared/base/prune.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

TEST(Prune, RemovesTheOldestPastEitherLimitButNeverTheNewestOrAnotherKind) {
  const ScratchFolder folder;
  auto time = std::filesystem::file_time_type::clock::now();
  for (const char* name : {"c.x", "a.x", "d.x", "b.x", "other.y"})
    last_write_time(folder.write(name, "0123456789"), time -= std::chrono::hours(1));
  const auto left_after = [&](std::uintmax_t bytes, std::size_t files) {
    prune(newest_first(folder.path(), ".x"), bytes, files);
    std::string stems;
    for (const std::filesystem::path& file : newest_first(folder.path(), ".x")) stems += file.stem();
    return stems;
  };
  EXPECT_EQ(left_after(40, 4), "cadb");
  EXPECT_EQ(left_after(40, 3), "cad");
  EXPECT_EQ(left_after(29, 3), "ca");
  EXPECT_EQ(left_after(1, 3), "c");
  EXPECT_TRUE(exists(folder.path() / "other.y"));
  EXPECT_TRUE(newest_first(folder.path() / "none", ".x").empty());
}

}  // namespace
}  // namespace sidelong
