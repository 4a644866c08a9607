// What a newer release has stored or says is refused by name, and left as it is.
#include <map>

#include <gmock/gmock.h>
#include <sodium.h>

#include "client/replay/playback.hpp"
#include "client/replay/replay_library.hpp"
#include "client/settings/settings.hpp"
#include "shared/crypto/secure_transport.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/keys/known_servers.hpp"
#include "shared/keys/token_slot.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/protocol/replay_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

auto names_a_newer(const std::string& what) {
  using testing::HasSubstr;
  return testing::AllOf(HasSubstr(what), testing::ContainsRegex("(format|protocol) 99"),
                        testing::ContainsRegex("[Uu]pdate"));
}

struct Newer : testing::Test {
  // Replaces the one character of a sample's version, which follows `lead`.
  std::filesystem::path renumber(const std::string& name, std::string_view lead, std::string_view number) {
    std::string content = content_of(samples / name);
    return rewrite(name, content.replace(content.find(lead) + lead.size(), 1, number));
  }

  std::filesystem::path rewrite(const std::string& name, const std::string& content) {
    written[samples / name] = content;
    return samples.copy.write(name, content);
  }

  void TearDown() override {
    for (const auto& [file, content] : written)
      EXPECT_TRUE(content_of(file) == content) << file << " has changed";
  }

  std::string complaint_of_server(const Words& flags = {}) const {
    Words command{"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--seconds", "1"};
    command.insert(command.end(), {"--data-dir", samples / "server", "--level", samples / "typed/cave.txt"});
    command.insert(command.end(), flags.begin(), flags.end());
    Process server(command);
    EXPECT_EQ(server.wait(), 1);
    return server.err();
  }

  LevelBundle newer_level() const {
    Bytes content = decompress(match_config(samples.copy.path()).playlist.front().bundle->packed, 1 << 20);
    content.front() = 99;
    LevelBundle bundle{compress(content)};
    crypto_generichash(bundle.hash.data(), bundle.hash.size(), content.data(), content.size(), nullptr, 0);
    return bundle;
  }

  const Samples samples{sampled_releases().back()};
  const Folders player = user_folders(samples / "player");
  std::map<std::filesystem::path, std::string> written;
};

TEST_F(Newer, ServerKey) {
  renumber("server/server.key", "sidelong-secret-key ", "99");
  EXPECT_THAT(complaint_of_server(), names_a_newer("server.key"));
}

TEST_F(Newer, Records) {
  std::string content = content_of(samples / "server/records.sqlite");
  content.at(63) = 99;  // the low byte of SQLite's user_version
  rewrite("server/records.sqlite", content);
  EXPECT_THAT(complaint_of_server(), names_a_newer("records.sqlite"));
}

TEST_F(Newer, ServerSettings) {
  const auto file = rewrite("server.toml", "a_later_key = true\nversion = 99\n");
  EXPECT_THAT(complaint_of_server({"--config", file}), names_a_newer("server.toml"));
}

TEST_F(Newer, PlayerKey) {
  renumber("player/player.key", "sidelong-secret-key ", "99");
  EXPECT_THAT([&] { player_identity(player); }, testing::ThrowsMessage<Error>(names_a_newer("player.key")));
}

TEST_F(Newer, KnownServers) {
  renumber("player/known_servers.txt", "sidelong-known-servers ", "99");
  const KnownServers known(player);
  const Address address{"127.0.0.1", 1};
  const auto is_refused = testing::ThrowsMessage<Error>(names_a_newer("known_servers.txt"));
  EXPECT_THAT([&] { known.trusts(address, Digest{1}); }, is_refused);
  EXPECT_THAT([&] { known.forget(address); }, is_refused);
}

TEST_F(Newer, TokenIsPassedOverForAnother) {
  const Digest token = TokenSlot(player).token();
  renumber("player/tokens/1.token", "sidelong-token ", "99");
  EXPECT_NE(TokenSlot(player).token(), token);
}

TEST_F(Newer, Settings) {
  SettingsFile file(renumber("player/settings.toml", "version = ", "99\na_later_key = true"));
  EXPECT_THAT(file.problem().value(), names_a_newer("settings.toml"));
  file.settings().music_volume = 1;
  file.save();
}

TEST_F(Newer, SettingsThatCameWhileTheGameRan) {
  SettingsFile file(samples / "player/settings.toml");
  renumber("player/settings.toml", "version = ", "99");
  file.settings().music_volume = 1;
  EXPECT_THAT([&] { file.save(); }, testing::ThrowsMessage<Error>(names_a_newer("settings.toml")));
}

TEST_F(Newer, ReplaysAreNeitherPlayedNorReplacedNorPruned) {
  const ReplayLibrary library{player.replays(), 1};
  const StoredReplay best = library.list().at(0);
  Recording faster{best.summary, read_file(best.file, 1 << 20)};
  faster.summary.own_finish = 1;
  renumber(best.file, "SIDELONG-REPLAY\n", std::string(1, 99));
  const auto round = rewrite("player/replays/round-1.replay", content_of(best.file));
  EXPECT_THAT([&] { return Playback(round); },
              testing::ThrowsMessage<Error>(names_a_newer("round-1.replay")));
  for (int i = 0; i < 3; ++i) library.keep(faster);
  EXPECT_EQ(library.list().size(), 1U);
}

TEST_F(Newer, LevelInAReplay) {
  ReplayWriter writer({}, std::make_shared<const LevelBundle>(newer_level()), 0);
  writer.add(0, std::vector<Pose>(1));
  const auto file = rewrite("later.replay", std::string(text_of(writer.recording().file)));
  EXPECT_THAT([&] { return Playback(file); }, testing::ThrowsMessage<Error>(names_a_newer("later.replay")));
}

TEST_F(Newer, LevelFromAServer) {
  HostConfig config = match_config(samples.copy.path());
  config.playlist.front().bundle = std::make_shared<const LevelBundle>(newer_level());
  SimulatedMatch match(config);
  const Session& session = *match.join(1, {}, {.password = config.password}).session;
  ASSERT_TRUE(match.run_until([&] { return session.failure().has_value(); }));
  EXPECT_EQ(session.failure()->kind, Failure::Kind::other_version);
  EXPECT_THAT(session.failure()->text, names_a_newer("the server"));
}

// Either way round the server's hello comes first, which tells a later client which protocol to use
// when it reconnects.
TEST_F(Newer, ProtocolOnEitherSide) {
  const Version later{99, "9.0"};
  for (const bool server_is_newer : {true, false}) {
    MemoryNetwork network;
    const auto server = make_secure(network.listen(), Role::server, make_identity(),
                                    server_is_newer ? later : this_version());
    const auto client = make_secure(network.connect(), Role::client, make_identity(),
                                    server_is_newer ? this_version() : later);
    std::string complaint;
    for (Time now{}; now < 1s; now += 10ms) {
      server->poll(now, [](const NetEvent&) { ADD_FAILURE() << "the server let it in"; });
      client->poll(now, [&](const NetEvent& event) { complaint += event.detail; });
    }
    EXPECT_THAT(complaint, names_a_newer(server_is_newer ? "you must update" : "the host must update"));
  }
}

}  // namespace
}  // namespace sidelong
