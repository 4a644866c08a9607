#include <array>

#include <gmock/gmock.h>
#include <unistd.h>

#include "shared/base/folders.hpp"
#include "shared/base/text.hpp"
#include "tests/base/full_disk.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(CleanText, KeepsAnyScriptAndCutsByCharacter) {
  EXPECT_EQ(clean_text("  Zoë Женя 小明 ", 40), "Zoë Женя 小明");
  EXPECT_EQ(clean_text("小明小明", 3), "小明小");
}

TEST(CleanText, JoinsAccentsToTheirLettersBeforeItCounts) {
  EXPECT_EQ(clean_text("Zoe\u0308 Bo", 3), "Zo\u00EB");
  EXPECT_EQ(clean_text("\u0958\u0958", 2), "\u0915\u093C");  // a letter that is always split
}

TEST(FoldedText, IgnoresCaseAndHowAccentsAreStored) {
  EXPECT_EQ(folded("CAFE\u0301 Straße"), folded("caf\u00E9 STRASSE"));
  EXPECT_NE(folded("café"), folded("cafe"));
  EXPECT_EQ(folded("CAF\xC9"), "caf\xC9");
}

TEST(CleanText, DropsWhatCouldSteerATerminalOrALog) {
  EXPECT_EQ(clean_text("a\x1b[0m\r\nb\xc2\x9b\xe2\x80\xa8\xe2\x80\x8f\xff\xc3", 40), "a[0mb");
}

TEST(Files, AreWrittenWholeIntoNewFoldersAndReadBack) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "new folder" / "key";
  write_file(file, bytes_of("first"));
  write_file(file, bytes_of("second"), Readers::owner);
  EXPECT_EQ(text_of(read_file(file, 6)), "second");
  EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms(0600));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 1);
}

TEST(Files, AWriteThatFailsHalfwayLeavesTheOldFileEvenBehindALink) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "old");
  const std::filesystem::path link = folder.path() / "link";
  create_symlink(file.filename(), link);
  for (const std::filesystem::path& path : {file, link}) {
    EXPECT_THAT(
        [&] {
          const FullDisk full(5);
          write_file(path, bytes_of("0123456789"));
        },
        ThrowsMessage<Error>(HasSubstr(path.string() + ": File too large")));
    EXPECT_EQ(text_of(read_file(file, 10)), "old");
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, KeepTheirLinksAndPermissionsAndMayHaveTheLongestName) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write(std::string(255, 'n'), "old");
  permissions(file, std::filesystem::perms(0640));
  create_symlink(file, folder.path() / "link");
  EXPECT_TRUE(is_symlink(folder.write("link", "new")));
  EXPECT_EQ(text_of(read_file(file, 3)), "new");
  EXPECT_EQ(status(file).permissions(), std::filesystem::perms(0640));
}

TEST(Files, TextGoesThroughAPipeButALevelCannotWaitOnOne) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const std::string out = fmt::format("/dev/fd/{}", ends[0]);
  write_file(fmt::format("/dev/fd/{}", ends[1]), bytes_of("sesame"));
  close(ends[1]);
  EXPECT_THAT([&] { read_file(out, 6); }, ThrowsMessage<Error>(HasSubstr("not a file")));
  EXPECT_EQ(read_text_file(out, 6), "sesame");
  close(ends[0]);
}

TEST(Files, TextLosesItsByteOrderMarkAndOtherEncodingsAreNamed) {
  using namespace std::string_view_literals;
  const ScratchFolder folder;
  const auto read = [&](std::string_view content) { return read_text_file(folder.write("t", content), 99); };
  EXPECT_EQ(read("\uFEFFcafé\r\n"), "café\r\n");
  EXPECT_THAT([&] { read("tea\ncaf\xE9"); }, ThrowsMessage<Error>(HasSubstr("t, line 2: it is not UTF-8")));
  for (const std::string_view utf16 : {"\xFF\xFEt\0"sv, "t\0"sv}) {
    EXPECT_THAT([&] { read(utf16); }, ThrowsMessage<Error>(HasSubstr("UTF-16")));
  }
}

TEST(Files, FailuresNameTheFileAndTheCause) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("big", "0123456789");
  EXPECT_THAT([&] { read_file(file, 9); },
              ThrowsMessage<Error>(HasSubstr("big has 10 bytes, over the limit")));
  EXPECT_THAT([&] { read_file(folder.path() / "none", 9); },
              ThrowsMessage<Error>(HasSubstr("none: No such file")));
  EXPECT_THAT([&] { write_file(file / "inside", {}); },
              ThrowsMessage<Error>(HasSubstr("inside: Not a directory")));
}

TEST(Folders, ADataFolderHoldsEverything) {
  const Folders folders = user_folders("here");
  EXPECT_EQ(folders.config, "here");
  EXPECT_EQ(folders.replays(), "here/replays");
  EXPECT_EQ(folders.cache, "here/cache");
}

}  // namespace
}  // namespace sidelong
