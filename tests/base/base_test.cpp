#include <gmock/gmock.h>

#include "shared/base/folders.hpp"
#include "shared/base/text.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(CleanText, KeepsAnyScriptAndCutsByCharacter) {
  EXPECT_EQ(clean_text("  Zoë Женя 小明 ", 40), "Zoë Женя 小明");
  EXPECT_EQ(clean_text("小明小明", 3), "小明小");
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
