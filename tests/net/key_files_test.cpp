#include <future>

#include <gmock/gmock.h>

#include "shared/base/text.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/keys/known_servers.hpp"
#include "shared/keys/token_slot.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

TEST(KeyFile, IsMadeOnceForItsOwnerHoweverManyStartTogether) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "new folder" / "player.key";
  std::vector<std::future<Identity>> starts(8);
  for (auto& start : starts) start = std::async(std::launch::async, load_identity, file);
  for (auto& start : starts) EXPECT_EQ(start.get().key, load_identity(file).key);
  using std::filesystem::perms;
  EXPECT_EQ(status(file).permissions(), perms::owner_read | perms::owner_write);
  EXPECT_NE(load_identity(file).key, load_identity(folder.path() / "other.key").key);
}

TEST(KeyFile, OfFormatOneHoldsAnEd25519Seed) {
  // RFC 8032, section 7.1, test 1; saved as Windows would.
  const ScratchFolder folder;
  const auto file = folder.write("k",
                                 "\xEF\xBB\xBFsidelong-secret-key "
                                 "1\r\n9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60\r\n");
  EXPECT_EQ(to_hex(load_identity(file).key),
            "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
}

TEST(KeyFile, ThatIsDamagedOrNewerIsRefusedAndKept) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{{"", "damaged"},
                                                               {"sidelong-secret-key 1\n9d61", "damaged"},
                                                               {"sidelong-secret-key 2\nanything", "newer"}};
  for (const auto& [content, cause] : cases) {
    const auto file = folder.write("k", content);
    EXPECT_THAT([&] { load_identity(file); }, testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
    EXPECT_EQ(text_of(read_file(file, 100)), content);
  }
}

TEST(KnownServers, NoticeAChangedKeyUntilItIsAccepted) {
  const ScratchFolder folder;
  const KnownServers known(user_folders(folder.path()));
  const Address home{"10.0.0.5", 7440};
  EXPECT_TRUE(known.trusts(home, Digest{1}));
  EXPECT_TRUE(known.trusts({"10.0.0.5", 7441}, Digest{2}));
  EXPECT_FALSE(known.trusts(home, Digest{2}));
  EXPECT_TRUE(known.trusts(home, Digest{1}));
  known.forget(home);
  EXPECT_TRUE(known.trusts(home, Digest{2}));
  EXPECT_FALSE(known.trusts({"10.0.0.5", 7441}, Digest{1}));
}

TEST(TokenSlot, ComesBackAfterARestartAndDiffersBetweenWindows) {
  const ScratchFolder folder;
  const Folders folders = user_folders(folder.path());
  std::optional<TokenSlot> first(folders);
  const Digest first_token = first->token();
  const TokenSlot second(folders);
  EXPECT_NE(second.token(), first_token);
  first.reset();
  EXPECT_EQ(TokenSlot(folders).token(), first_token);
}

TEST(TokenSlot, WorksWhereNothingCanBeSaved) {
  const ScratchFolder folder;
  const Folders folders = user_folders(folder.write("a file", "") / "data");
  EXPECT_NE(TokenSlot(folders).token(), TokenSlot(folders).token());
}

}  // namespace
}  // namespace sidelong
