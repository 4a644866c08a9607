#include <list>

#include "server/http/web_socket.hpp"
#include "server/rtc/sdp.hpp"
#include "tests/web/offer.hpp"
#include "tests/web/web_server.hpp"

namespace sidelong {
namespace {

bool gets_in(Visitor& visitor) {
  return play_until({&visitor}, [&] { return visitor.is_playing() || visitor.has_ended(); }) &&
         visitor.is_playing();
}

TEST(WebPipe, APageAndAUdpClientPlayInOneMatch) {
  WebServer web;
  Visitor page(web.visit_by_page("Ada"));
  Visitor native(visit(connector_to({"127.0.0.1", web.port}, make_identity()), "Bo"));
  page.keys = key::right;
  ASSERT_TRUE(play_until({&page, &native}, [&] {
    return page.is_playing() && native.is_playing() && page.session.report().seats.at(0).position.x > 10;
  }));
  native.session.say("hello");
  EXPECT_TRUE(play_until({&page, &native}, [&] { return page.has_read("hello"); }));
  EXPECT_EQ(native.session.report().players_seen, 2);
}

TEST(WebPipe, ABanGoesByTheAddressThatTheTrustedProxyGives) {
  WebServer web({.trusted_proxy = parse_ip("127.0.0.1")});
  Visitor first(web.visit_by_page("Ada", "2001:db8::7"));
  ASSERT_TRUE(gets_in(first));
  web.server->command("ban Ada");
  Visitor same_network(web.visit_by_page("Bo", "2001:db8::8"));
  ASSERT_FALSE(gets_in(same_network));
  EXPECT_EQ(same_network.session.failure()->kind, Failure::Kind::banned);
  Visitor other(web.visit_by_page("Cy", "203.0.113.5"));
  EXPECT_TRUE(gets_in(other));
}

TEST(WebPipe, OneAddressGetsOnlySoManyPlayersAndSockets) {
  WebServer web({.trusted_proxy = parse_ip("127.0.0.1")}, {"127.0.0.1", 0, 1});
  Visitor first(web.visit_by_page("Ada", "203.0.113.5"));
  ASSERT_TRUE(gets_in(first));
  Visitor second(web.visit_by_page("Bo", "203.0.113.5"));
  ASSERT_TRUE(play_until({&first, &second}, [&] { return second.has_ended(); }));
  EXPECT_EQ(second.session.failure()->kind, Failure::Kind::full);

  std::list<std::unique_ptr<PageSocket>> sockets;
  while (sockets.size() < 14) sockets.push_back(web.open_socket("203.0.113.6"));
  ASSERT_TRUE(sockets.back()->tcp.comes_to_close());
  // One player and twelve spares stay.
  EXPECT_EQ(std::ranges::count_if(sockets, [](const auto& socket) { return socket->tcp.read(); }), 13);
}

TEST(WebPipe, SnapshotsAreDroppedAndNotQueuedBehindAStall) {
  WebServer web;
  Visitor page(web.visit_by_page("Ada"));
  Visitor native(visit(connector_to({"127.0.0.1", web.port}, make_identity()), "Bo"));
  const auto play_snapshots = [&](std::uint64_t count) {
    const std::uint64_t end = native.session.report().snapshots + count;
    return play_until({&page, &native}, [&] { return native.session.report().snapshots >= end; });
  };
  ASSERT_TRUE(play_snapshots(30));
  PageSocket& socket = *web.newest_socket;
  socket.is_stalled = true;
  ASSERT_TRUE(play_snapshots(45));
  socket.tcp.read();
  const std::size_t queued = socket.tcp.unread.size();
  ASSERT_TRUE(play_snapshots(20));
  socket.tcp.read();
  EXPECT_EQ(socket.tcp.unread.size(), queued);

  socket.is_stalled = false;
  const std::uint64_t before = page.session.report().snapshots;
  EXPECT_TRUE(play_until({&page, &native}, [&] { return page.session.report().snapshots > before + 60; }));
}

TEST(WebPipe, ASocketThatBreaksALimitIsClosedAndPlayGoesOn) {
  WebServer web;
  Visitor page(web.visit_by_page("Ada"));
  ASSERT_TRUE(gets_in(page));
  const auto silent = web.open_socket();
  const auto large = web.open_socket();
  large->write_frame(PageSocket::binary, std::string(WebSocket::max_message_bytes + 1, 'x'));
  const auto flooding = web.open_socket();
  for (int count = 0; count < 3 * WebSocket::message_burst; ++count)
    flooding->write_frame(PageSocket::binary, "xx");
  EXPECT_TRUE(play_until({&page}, [&] { return !large->tcp.read() && !flooding->tcp.read(); }));
  EXPECT_TRUE(silent->tcp.read());
  EXPECT_TRUE(play_until({&page}, [&] { return !silent->tcp.read(); }));
  EXPECT_TRUE(page.is_playing());
}

TEST(WebRtc, AnOfferIsAnsweredWithOnlyTheAddressThatIsBound) {
  const WebServer web;
  if (!web.facts().at("webrtc")) GTEST_SKIP() << "this build leaves WebRTC out";
  const auto socket = web.open_socket();
  socket->write_frame(PageSocket::text, "no offer");
  socket->write_frame(PageSocket::text, sample_offer);
  ASSERT_TRUE(play_until({}, [&] { return !socket->receive() && !socket->texts.empty(); }));
  const std::string& answer = socket->texts.front();
  EXPECT_EQ(read_offer(answer).value().media_id, "0");
  EXPECT_THAT(answer, testing::ContainsRegex("a=candidate:.* 127.0.0.1 [0-9]+ typ host"));
  EXPECT_EQ(answer.find("a=candidate"), answer.rfind("a=candidate"));
}

TEST(WebRtc, AVisitorLeavesNoSocketBehind) {
  const WebServer web;
  if (!web.facts().at("webrtc")) GTEST_SKIP() << "this build leaves WebRTC out";
  const auto visit_and_leave = [&] {
    const auto socket = web.open_socket();
    socket->write_frame(PageSocket::text, sample_offer);
    return play_until({}, [&] { return !socket->receive() && !socket->texts.empty(); });
  };
  const auto open_files = [] {
    return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/fd"));
  };
  ASSERT_TRUE(visit_and_leave());
  const auto before = open_files();
  for (int count = 0; count < 20; ++count) ASSERT_TRUE(visit_and_leave());
  EXPECT_TRUE(play_until({}, [&] { return open_files() <= before; }));
}

TEST(WebRtc, ABrowserCannotMakeTheServerSendIntoItsOwnNetwork) {
  const auto takes = [](const char* address) {
    return read_candidate(fmt::format("candidate:1 1 udp 1677729535 {} typ srflx", address)).has_value();
  };
  EXPECT_TRUE(takes("203.0.113.5 50000"));
  EXPECT_TRUE(takes("2001:db8::7 50000"));
  for (const char* address : {"127.0.0.1 50000", "192.168.1.1 50000", "172.31.0.1 50000", "169.254.1.1 50000",
                              "239.1.1.1 50000", "::1 50000", "fd00::1 50000", "::ffff:10.0.0.1 50000",
                              "a.local 50000", "203.0.113.5 53", "203.0.113.5 70000"})
    EXPECT_FALSE(takes(address)) << address;
}

}  // namespace
}  // namespace sidelong
