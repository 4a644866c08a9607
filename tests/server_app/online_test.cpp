#include <set>

#include "shared/crypto/secure_transport.hpp"
#include "shared/udp/connector.hpp"
#include "shared/udp/udp_transport.hpp"
#include "tests/net/loopback.hpp"
#include "tests/server_app/running_server.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::Not;

double x_of(const Visitor& visitor) { return visitor.session.report().seats.at(0).position.x; }

TEST(Online, AllOfASessionGoesThroughOnePortAndNoneOfItInClear) {
  const ScratchFolder folder;
  RunningServer server(
      {"--password-file", folder.write("password", "correct-horse\n"), "--name", "Secret Garden"});
  const Relay relay(server.port);
  SessionConfig config =
      visit(connector_to(parse_address(fmt::format(" localhost:{}\n", relay.port()), 1), make_identity()),
            "Zenobia", "correct-horse");
  config.level_cache = folder.path() / "cache";
  Visitor zenobia(config);
  ASSERT_TRUE(joins(zenobia));
  EXPECT_FALSE(is_empty(config.level_cache));
  zenobia.keys = key::right;
  zenobia.session.say("meet me at the waterfall");
  ASSERT_TRUE(play_until({&zenobia}, [&] { return x_of(zenobia) > 10 && zenobia.has_read("waterfall"); }));
  EXPECT_TRUE(server.process.wait_for("<Zenobia> meet me at the waterfall"));

  const std::string capture = relay.capture();
  EXPECT_THAT(capture, HasSubstr("SIDELONG"));  // the hello, so the capture can show text
  for (const char* secret : {"correct-horse", "Zenobia", "waterfall", "Secret Garden"})
    EXPECT_THAT(capture, Not(HasSubstr(secret)));
  EXPECT_FALSE(server.has_logged("correct-horse"));
}

TEST(Online, EachRefusalHasItsOwnMessage) {
  const ScratchFolder folder;
  RunningServer server({"--password-file", folder.write("password", "sesame"), "--max-players", "1"});
  std::set<std::string> messages;
  const auto expect = [&](const SessionConfig& config, Failure::Kind kind) {
    Visitor visitor(config);
    const Failure failure = failure_of(visitor);
    EXPECT_EQ(failure.kind, kind) << failure.text;
    messages.insert(failure.text);
    return failure.text;
  };
  expect(server.visit_as("Bo", "barley"), Failure::Kind::wrong_password);

  const SessionConfig pest = server.visit_as("Eve", "sesame");
  Visitor eve(pest);
  ASSERT_TRUE(joins(eve));
  expect(server.visit_as("Bo", "sesame"), Failure::Kind::full);
  server.process.type("ban Eve\n");
  failure_of(eve);
  expect(pest, Failure::Kind::banned);

  const Connector from_the_future = [&] {
    return make_secure(connect_udp({"127.0.0.1", server.port}), Role::client, make_identity(),
                       {999, "9.9.9"});
  };
  EXPECT_THAT(
      expect(visit(from_the_future, "Bo"), Failure::Kind::other_version),
      testing::AllOf(HasSubstr("9.9.9"), HasSubstr(SIDELONG_VERSION), HasSubstr("the host must update")));

  const LoopbackSocket silent;
  expect(visit(connector_to({"127.0.0.1", silent.port()}, make_identity()), "Bo"), Failure::Kind::no_answer);
  EXPECT_EQ(messages.size(), 5);
}

TEST(Online, AServerKeepsItsKeyOverARestart) {
  const ScratchFolder folder;
  const auto key_shown = [&](const char* data_dir) {
    const RunningServer server({"--data-dir", folder.path() / data_dir});
    SessionConfig config = server.visit_as("Ada");
    Digest shown{};
    config.trusts = [&](const Digest& key) {
      shown = key;
      return false;
    };
    Visitor ada(config);
    EXPECT_EQ(failure_of(ada).kind, Failure::Kind::key_changed);
    return shown;
  };
  const Digest first = key_shown("one");
  EXPECT_EQ(key_shown("one"), first);
  EXPECT_NE(key_shown("another"), first);
}

TEST(Online, ADroppedClientGetsItsSeatBackFromANewPort) {
  RunningServer server;
  Relay relay(server.port);
  Visitor ada(visit(connector_to({"127.0.0.1", relay.port()}, make_identity()), "Ada"));
  ASSERT_TRUE(joins(ada));
  const PlayerId id = ada.session.member_in(0)->id;
  relay.set_loss(1);
  ASSERT_TRUE(play_until({&ada}, [&] { return ada.session.state() == SessionState::reconnecting; }));
  relay.set_loss(0);
  ada.keys = key::right;
  ASSERT_TRUE(play_until({&ada}, [&] {
    return ada.has_ended() || (ada.session.state() == SessionState::in_match && x_of(ada) > 10);
  }));
  ASSERT_FALSE(ada.has_ended());
  EXPECT_EQ(ada.session.member_in(0)->id, id);
}

TEST(Online, JunkDisturbsNoMatchAndTheStatusStillAnswers) {
  RunningServer server({"--name", "Sturdy"});
  Visitor ada(server.visit_as("Ada"));
  ASSERT_TRUE(joins(ada));
  std::mt19937 random(1);
  ada.keys = key::right;
  ASSERT_TRUE(play_until({&ada}, [&] {
    send_junk(server.port, 24, random);
    return ada.session.report().snapshots > 60 && x_of(ada) > 20;
  }));
  EXPECT_FALSE(server.has_logged("lost"));

  const LoopbackSocket asker;
  asker.send(server.port, make_status_query(1));
  const ServerInfo info = read_status_reply(asker.receive(60'000).value().bytes).value().card;
  EXPECT_EQ(std::tie(info.name, info.level, info.players), std::make_tuple("Sturdy", "Room", 1));
}

}  // namespace
}  // namespace sidelong
