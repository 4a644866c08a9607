#include <array>
#include <vector>

#include <gmock/gmock.h>
#include <unistd.h>

#include "shared/base/text.hpp"
#include "shared/os/folders.hpp"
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

// Levels' hashes and passwords depend on this.
TEST(CleanText, KeepsOtherSpacesAndDropsTabs) {
  EXPECT_EQ(clean_text("\u00A0a\tb\u3000c\u200D\u3164\u2800"), "\u00A0ab\u3000c\u200D\u3164\u2800");
}

const std::vector<std::string> blanks{
    " ",      "\t",     "\r\n",   "\u0085", "\u00A0", "\u1680", "\u2003", "\u2028",     "\u2029",
    "\u202F", "\u3000", "\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF", "\u00AD",     "\u034F",
    "\u115F", "\u1160", "\u3164", "\uFFA0", "\u2800", "\uFE0F", "\u180B", "\U000E0100", "\U0001D159"};

TEST(PastedText, LosesAnyBlanksAroundItAndIsEmptyWithNothingElse) {
  for (const std::string& one : blanks) {
    for (const std::string& other : blanks) {
      const std::string padded = fmt::format("{0}{1}Zoë B{0}{1}", one, other);
      EXPECT_EQ(clean_input(one + other), "");
      EXPECT_EQ(clean_input(padded, 5), "Zoë B");
      EXPECT_EQ(clean_token(padded), "Zoë B");
      EXPECT_EQ(trim_blanks(padded), "Zoë B");
    }
  }
}

TEST(PastedText, HasPlainSpacesBetweenItsWords) {
  EXPECT_EQ(clean_input("a\u00A0b\tc\r\n\r\nd\u3000e  f"), "a b c d e  f");
  EXPECT_EQ(clean_input("ab\u00A0cd", 3), "ab");
  EXPECT_EQ(clean_input("\xFF\u200D"), "");
  EXPECT_EQ(clean_token("12\r\n34"), "1234");
}

TEST(PastedText, KeepsTheJoinersAndSelectorsThatSpellIt) {
  for (const std::string text : {"\u2764\uFE0F", "\U0001F469\u200D\U0001F680", "\u0645\u06CC\u200C\u0631"}) {
    EXPECT_EQ(clean_input(text + "\u00A0\u200D"), text);
    EXPECT_EQ(trim_blanks(text + "\u00A0\u200D"), text);
  }
}

TEST(PastedText, AsAPathOrPasswordKeepsItsInnerBytesAndNeverBecomesEmpty) {
  EXPECT_EQ(trim_blanks("\u00A0e\u0301\u00A0\t\xE9 "), "e\u0301\u00A0\t\xE9");
  EXPECT_EQ(trim_blanks("\u00A0"), "\u00A0");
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
