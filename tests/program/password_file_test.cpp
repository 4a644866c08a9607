#include "shared/program/password_file.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

TEST(PasswordFile, IsItsFirstLineHoweverItWasSaved) {
  const ScratchFolder folder;
  for (const char* saved : {"süß 42", "süß 42\n", "\xEF\xBB\xBFsüß 42\r\n", " süß 42\t\nfor the club\n"}) {
    EXPECT_EQ(read_password(folder.write("password", saved)), "süß 42");
  }
}

TEST(PasswordFile, ThatHoldsNoUsablePasswordIsRefused) {
  const ScratchFolder folder;
  const auto expect_refusal = [](const std::filesystem::path& file, const char* cause) {
    EXPECT_THAT([&] { read_password(file); }, testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
  };
  expect_refusal(folder.path() / "missing", "No such file");
  expect_refusal(folder.path(), "directory");
  expect_refusal(folder.write("empty", "\n"), "no password");
  expect_refusal(folder.write("long", std::string(9000, 'x')), "limit");
  expect_refusal(folder.write("latin-1", "s\xFC\xDF 42"), "UTF-8");
}

}  // namespace
}  // namespace sidelong
