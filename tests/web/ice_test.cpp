#include "server/rtc/ice.hpp"

#include <gtest/gtest.h>

#include "shared/os/udp_pipe.hpp"
#include "tests/support/eventually.hpp"
#include "tests/web/ice_check.hpp"

namespace sidelong {
namespace {

// One agent on the port, and the socket of a browser that has read its answer.
struct IceVisitor {
  explicit IceVisitor(const std::shared_ptr<IcePort>& port)
      : ice(port, [this](ByteSpan packet) { heard.emplace_back(text_of(packet)); }) {
    const std::string answer = ice.answer({.media_id = "0"}, "AB");
    own = read_offer(answer).value();
    constexpr std::string_view lead = " 127.0.0.1 ";
    server = {*parse_ip("127.0.0.1"),
              static_cast<std::uint16_t>(std::stoi(answer.substr(answer.find(lead) + lead.size())))};
    socket = connect_udp_pipe(server);
  }

  void send(ByteSpan packet) const {
    socket->send(server, std::span(&packet, 1));
    socket->flush();
  }

  std::vector<std::string> heard;
  Ice ice;
  Offer own;
  Route server;
  std::unique_ptr<Pipe> socket;
};

TEST(Ice, BrowsersShareAPortAndOnlyASignedCheckOpensAPath) {
  const auto port = std::make_shared<IcePort>(*parse_ip("127.0.0.1"), std::nullopt);
  IceVisitor ann(port);
  IceVisitor bo(port);
  ASSERT_EQ(ann.server.port, bo.server.port);
  bo.send(ice_check(bo.own.user, ann.own.password));
  bo.send(bytes_of("from Bo"));
  ann.send(bytes_of("too early"));
  ann.send(ice_check(ann.own.user, ann.own.password));
  ann.send(bytes_of("from Ann"));
  ASSERT_TRUE(eventually([&] {
    port->poll(steady_now());
    return !ann.heard.empty();
  }));
  EXPECT_EQ(ann.heard, std::vector<std::string>{"from Ann"});
  EXPECT_TRUE(bo.heard.empty());
  EXPECT_FALSE(bo.ice.is_connected());

  ann.ice.send(bytes_of("to Ann"));
  port->flush();
  std::vector<Bytes> replies;
  ASSERT_TRUE(eventually([&] {
    if (const auto reply = ann.socket->receive())
      replies.emplace_back(reply->bytes.begin(), reply->bytes.end());
    return replies.size() == 2;
  }));
  EXPECT_TRUE(is_stun(replies[0]));
  EXPECT_EQ(text_of(replies[1]), "to Ann");
  EXPECT_FALSE(bo.socket->receive());
}

TEST(Ice, ASilentStunServerDelaysTheAnswerByTwoSecondsAtMost) {
  Route silent{*parse_ip("127.0.0.1")};
  const std::unique_ptr<Pipe> socket = bind_udp_pipe(silent.address, silent.port);
  const auto port = std::make_shared<IcePort>(silent.address, silent);
  const Ice ice(port, {});
  Time now{};
  for (; !ice.has_gathered() && now < std::chrono::seconds(9); now += std::chrono::milliseconds(50))
    port->poll(now);
  EXPECT_NEAR(to_seconds(now), 2, 0.1);
}

}  // namespace
}  // namespace sidelong
