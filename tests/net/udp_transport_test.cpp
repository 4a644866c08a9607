#include "shared/udp/udp_transport.hpp"

#include <atomic>
#include <deque>

#include <gmock/gmock.h>
#include <sys/time.h>

#include "shared/crypto/secure_transport.hpp"
#include "shared/net/fixed_layout.hpp"
#include "shared/udp/connector.hpp"
#include "tests/net/endpoint.hpp"
#include "tests/net/loopback.hpp"

namespace {
std::atomic<int> wall_clock_step_seconds = 0;
}

// Replaces the wall clock that ENet reads when it is left to itself.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int gettimeofday(timeval* time, void* /*zone*/) noexcept {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  *time = {now.tv_sec + wall_clock_step_seconds, now.tv_nsec / 1000};
  return 0;
}

namespace sidelong {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct UdpRig {
  explicit UdpRig(UdpServerConfig config = {}) {
    config.address = {"127.0.0.1", 0};
    UdpServer listening = listen_udp(config);
    socket = listening.socket;
    port = socket->address().port;
    server.transport = make_secure(std::move(listening.transport), Role::server, make_identity());
  }

  Endpoint& add_client(std::uint16_t to, const std::string& host = "127.0.0.1") {
    everyone.push_back(&clients.emplace_back(Endpoint{connector_to({host, to}, make_identity())()}));
    return clients.back();
  }

  // Connects a client, and waits until the server has accepted or refused it.
  Endpoint& join(std::uint16_t to, const std::string& host = "127.0.0.1") {
    const std::size_t before = server.peers.size();
    Endpoint& client = add_client(to, host);
    EXPECT_TRUE(until([&] { return server.peers.size() > before || client.ending(); }));
    return client;
  }

  bool until(const std::function<bool()>& holds) const { return step_until(everyone, holds); }

  void run(Time span) const {
    const Time end = steady_now() + span;
    until([end] { return steady_now() >= end; });
  }

  Endpoint server;
  const ServerSocket* socket = nullptr;
  std::uint16_t port = 0;
  std::deque<Endpoint> clients;
  std::vector<Endpoint*> everyone{&server};
};

// Measures how long a client takes to disconnect, on a clock that stands still while the machine is busy.
Time time_to_end(Endpoint& client) {
  const Time start = steady_now();
  Time passed{};
  for (; !client.ending() && passed < 30s; passed += 10ms) {
    client.step(start + passed);
    std::this_thread::sleep_for(10ms);
  }
  return passed;
}

TEST(Udp, CarriesTheLargestMessagesAndAllThatWasSentBeforeAClose) {
  UdpRig rig;
  Endpoint& client = rig.join(rig.port, "localhost");
  EXPECT_EQ(rig.server.transport->info(rig.server.peers.at(0)).address, "127.0.0.1");
  for (const Channel channel : {Channel::unreliable, Channel::bulk, Channel::reliable}) {
    const std::string largest(channel == Channel::unreliable ? max_unreliable_bytes : max_reliable_bytes,
                              'x');
    rig.server.send(channel, largest);
    if (channel == Channel::reliable) rig.server.transport->close(rig.server.peers[0], CloseCause::closed);
    ASSERT_TRUE(rig.until([&] { return !client.on(channel).empty(); }));
    EXPECT_EQ(client.on(channel).front(), largest);
  }
  EXPECT_TRUE(rig.until([&] { return client.ending() && !rig.socket->has_connections(); }));
  EXPECT_EQ(client.ending(), CloseCause::closed);
}

// The largest UDP payload on a path with an MTU of 1,280, over IPv6.
constexpr std::size_t narrow_path = 1232;
constexpr std::size_t connect_request_bytes = 52;
constexpr std::size_t requested_mtu_at = 12;

void expect_all_sizes_to_cross(const RelayFaults& path) {
  UdpRig rig;
  const Relay relay(rig.port, path);
  Endpoint& client = rig.join(relay.port());
  const std::vector<std::pair<Channel, std::size_t>> messages{
      {Channel::bulk, max_reliable_bytes},
      {Channel::reliable, max_reliable_bytes},
      {Channel::unreliable, max_unreliable_bytes},
      {Channel::unreliable, 1200}};  // the largest that release 0.1.0 sends
  for (const auto& [channel, size] : messages) {
    const std::vector expected{std::string(size, 'x')};
    for (Endpoint* end : {&rig.server, &client}) {
      end->on(channel).clear();
      end->send(channel, expected[0]);
    }
    const auto& at_server = rig.server.on(channel);
    const auto& at_client = client.on(channel);
    ASSERT_TRUE(
        rig.until([&] { return (at_server == expected && at_client == expected) || client.ending(); }));
    ASSERT_EQ(client.ending(), std::nullopt) << size;
  }
}

TEST(Udp, MessagesOfAllSizesCrossAPathWithASmallMtu) {
  expect_all_sizes_to_cross({.max_datagram = narrow_path});
}

TEST(Udp, AServerKeepsToTheSmallMtuThoughAnOldClientAsksForMore) {
  const auto ask_for_1400 = [](Bytes& datagram) {
    if (datagram.size() != connect_request_bytes || !text_of(datagram).starts_with("\x8F\xFF")) return;
    std::ranges::copy(BigEndian<std::uint32_t>(1400).bytes, &datagram[requested_mtu_at]);
  };
  expect_all_sizes_to_cross({.max_datagram = narrow_path, .rewrite = ask_for_1400});
}

TEST(Udp, AClientAsksForTheSmallMtuSinceAnOldServerTakesWhatIsAsked) {
  UdpRig rig;
  const LoopbackSocket old_server;
  rig.add_client(old_server.port()).step(steady_now());
  const Bytes request = old_server.receive(60'000).value().bytes;
  ASSERT_EQ(request.size(), connect_request_bytes);
  const std::uint32_t mtu =
      *read_layout<BigEndian<std::uint32_t>>(ByteSpan(request).subspan(requested_mtu_at));
  EXPECT_EQ(mtu, narrow_path);
}

TEST(Udp, AClientThatClosesAndQuitsAtOnceIsHeardOut) {
  UdpRig rig;
  Endpoint& client = rig.join(rig.port);
  client.send(Channel::reliable, "bye");
  client.transport->close(client.peers.at(0), CloseCause::closed);
  client.transport.reset();
  ASSERT_TRUE(rig.until([&] { return rig.server.ending().has_value(); }));
  EXPECT_EQ(rig.server.ending(), CloseCause::closed);
  EXPECT_THAT(rig.server.on(Channel::reliable), testing::ElementsAre("bye"));
}

TEST(Udp, MostGoodbyesGetThroughALossyLink) {
  UdpRig rig;
  Relay relay(rig.port);
  constexpr std::size_t client_count = 60;
  for (std::size_t count = 0; count < client_count; ++count) rig.add_client(relay.port());
  ASSERT_TRUE(rig.until([&] { return rig.server.peers.size() == client_count; }));
  relay.set_loss(0.3);
  for (Endpoint& client : rig.clients) {
    client.transport->close(client.peers.at(0), CloseCause::closed);
    client.transport.reset();
    rig.run(1ms);
  }
  ASSERT_TRUE(rig.until([&] { return rig.server.endings.size() == client_count; }));
  EXPECT_GE(std::ranges::count(rig.server.endings, CloseCause::closed, &NetEvent::cause), 51);
}

TEST(Udp, ListeningNamesWhatIsInTheWay) {
  const LoopbackSocket holder;
  const auto fails_with = [](const char* text) { return testing::ThrowsMessage<Error>(HasSubstr(text)); };
  EXPECT_THAT([&] { listen_udp({{"127.0.0.1", holder.port()}}); }, fails_with("the port is in use"));
  EXPECT_THAT([] { listen_udp({{"::1::", 0}}); }, fails_with("IPv6"));
}

TEST(Udp, ASilentPortGivesNoAnswerAndAClosedOneIsGone) {
  std::optional<LoopbackSocket> silent(std::in_place);
  const Address address{"127.0.0.1", silent->port()};
  Endpoint unanswered{connect_udp(address)};
  EXPECT_LT(time_to_end(unanswered), 3600ms);
  EXPECT_EQ(unanswered.ending(), CloseCause::no_answer);

  silent.reset();
  Endpoint refused{connect_udp(address)};
  EXPECT_LT(time_to_end(refused), 3s);
  EXPECT_EQ(refused.ending(), CloseCause::gone);
}

TEST(Udp, AKilledServerIsGone) {
  UdpRig rig;
  std::optional<Relay> relay(rig.port);
  Endpoint& client = rig.join(relay->port());
  relay.reset();
  EXPECT_LT(time_to_end(client), 3s);
  EXPECT_EQ(client.ending(), CloseCause::gone);
}

TEST(Udp, AQuietConnectionStaysAndASilentOneIsLost) {
  UdpRig rig;
  Relay relay(rig.port);
  Endpoint& client = rig.join(relay.port());
  rig.run(4500ms);
  ASSERT_EQ(client.ending(), std::nullopt);
  relay.set_loss(1);
  EXPECT_LT(time_to_end(client), 4100ms);
  EXPECT_EQ(client.ending(), CloseCause::lost);
  ASSERT_TRUE(rig.until([&] { return rig.server.ending().has_value(); }));
  EXPECT_EQ(rig.server.ending(), CloseCause::lost);
}

TEST(Udp, NobodyDropsAtThreeHundredMillisecondsAndAFifthLost) {
  UdpRig rig;
  const Relay relay(rig.port, {.delay = 150ms, .loss = 0.2});
  constexpr std::size_t client_count = 12;
  for (std::size_t count = 0; count < client_count; ++count) rig.add_client(relay.port());
  const auto any_ended = [&] {
    return std::ranges::any_of(rig.everyone, [](Endpoint* one) { return one->ending().has_value(); });
  };
  ASSERT_TRUE(rig.until([&] { return rig.server.peers.size() == client_count || any_ended(); }));
  ASSERT_FALSE(any_ended());
  for (const std::string& number : numbers_up_to(100)) {
    for (Endpoint& client : rig.clients) client.send(Channel::reliable, number);
    for (Endpoint& client : rig.clients) client.send(Channel::unreliable, number);
    rig.run(30ms);
  }
  ASSERT_TRUE(rig.until(
      [&] { return rig.server.on(Channel::reliable).size() == 100 * client_count || any_ended(); }));
  EXPECT_FALSE(any_ended());
  EXPECT_NEAR(rig.server.on(Channel::unreliable).size(), 80 * client_count,
              10 * client_count);  // so nothing is throttled
}

TEST(Udp, AStepOfTheWallClockDropsNobody) {
  UdpRig rig;
  Relay relay(rig.port);
  Endpoint& client = rig.join(relay.port());
  for (const int step : {3600, -3600, 0}) {
    relay.set_loss(1);
    rig.server.send(Channel::reliable, "in flight");
    rig.run(50ms);
    wall_clock_step_seconds = step;
    rig.run(50ms);
    relay.set_loss(0);
  }
  ASSERT_TRUE(rig.until([&] { return client.on(Channel::reliable).size() == 3 || rig.server.ending(); }));
  EXPECT_EQ(rig.server.ending(), std::nullopt);
}

TEST(Udp, ClientsThatAcknowledgeNothingAreDroppedOnceTheyHoldTooMuchBetweenThem) {
  UdpRig rig;
  constexpr std::size_t silent = 20;
  for (std::size_t count = 0; count <= silent; ++count) rig.join(rig.port);
  const std::string message(max_reliable_bytes, 'x');
  const Time now = steady_now();  // it stands still, so nobody times out
  std::size_t sent = 0;
  for (; rig.server.endings.empty(); sent += message.size()) {
    for (std::size_t i = 0; i < silent; ++i)
      rig.server.transport->send(rig.server.peers[i], Channel::reliable, bytes_of(message));
    rig.server.step(now);
  }
  EXPECT_NEAR(sent * silent, 32 << 20, 2 << 20);
  EXPECT_EQ(rig.server.endings.size(), silent);
}

TEST(Udp, ASlowDownloadFinishesAndHoldsNothingUp) {
  UdpRig rig;
  const Relay relay(rig.port, {.delay = 20ms, .bytes_per_second = 20'000});
  Endpoint& client = rig.join(relay.port());
  constexpr std::size_t chunks = 40;
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) rig.server.send(Channel::bulk, std::string(4096, 'x'));
  ASSERT_TRUE(rig.until([&] { return client.on(Channel::bulk).size() >= 10; }));
  rig.server.send(Channel::reliable, "chat");
  ASSERT_TRUE(rig.until([&] { return !client.on(Channel::reliable).empty(); }));
  EXPECT_LT(client.on(Channel::bulk).size(), 20);
  ASSERT_TRUE(rig.until([&] { return client.on(Channel::bulk).size() == chunks || client.ending(); }));
  EXPECT_EQ(client.ending(), std::nullopt);
  EXPECT_LT(relay.capture().size(), chunks * 4096 * 3 / 2);  // little was sent twice
}

TEST(Udp, ThoseOverALimitAreToldAndGetInOnceThereIsRoom) {
  for (const UdpServerConfig& config : {UdpServerConfig{.max_connections = 2}, {.max_per_address = 2}}) {
    UdpRig rig(config);
    rig.join(rig.port);
    EXPECT_EQ(rig.join(rig.port).ending(), std::nullopt);
    const Endpoint& third = rig.join(rig.port);
    ASSERT_EQ(third.ending(), CloseCause::crowded);
    EXPECT_EQ(third.endings[0].detail.find("your address") != std::string::npos,
              config.max_per_address.has_value());
    rig.server.transport->close(rig.server.peers.at(0), CloseCause::closed);
    EXPECT_EQ(rig.join(rig.port).ending(), std::nullopt);
  }
}

TEST(Udp, ACrowdOnLoopbackGetsInTogether) {
  UdpRig rig({.max_connections = 256});
  for (int count = 0; count < 256; ++count) rig.add_client(rig.port);
  EXPECT_TRUE(rig.until([&] { return rig.server.peers.size() == 256; }));
}

TEST(Udp, JunkDisturbsNobodyAndTakesNoSlot) {
  UdpRig rig({.max_connections = 2});
  Endpoint& client = rig.join(rig.port);
  std::mt19937 random(1);
  for (const std::string& number : numbers_up_to(50)) {
    send_junk(rig.port, 30, random);
    client.send(Channel::reliable, number);
    rig.run(1ms);
  }
  ASSERT_TRUE(rig.until([&] { return rig.server.on(Channel::reliable) == numbers_up_to(50); }));
  EXPECT_EQ(rig.join(rig.port).ending(), std::nullopt);
  EXPECT_EQ(rig.server.ending(), std::nullopt);
}

TEST(Udp, ARequestToConnectGetsASmallerReplyAndNoSlotUntilItsSenderAnswers) {
  UdpRig rig;
  const LoopbackSocket between;
  rig.add_client(between.port()).step(steady_now());
  const Bytes request = between.receive(60'000).value().bytes;
  between.send(rig.port, request);
  rig.socket->wait(60s);
  rig.server.step(steady_now());
  EXPECT_LT(between.receive(60'000).value().bytes.size(), request.size());
  EXPECT_FALSE(rig.socket->has_connections());
}

TEST(Udp, AStatusReplyIsNeverLargerThanItsQuery) {
  ServerInfo info{1, 77, 3, 64, true, std::string(500, 'n'), "Ледник\x1B[2J", "Race"};
  UdpRig rig({.describe = [&] { return info; }});
  const LoopbackSocket asker;
  const Bytes cut_short = make_status_query(1);
  asker.send(rig.port, ByteSpan(cut_short).first(cut_short.size() - 1));
  asker.send(rig.port, make_status_query(2));
  std::optional<LoopbackSocket::Datagram> answer;
  ASSERT_TRUE(rig.until([&] { return (answer = asker.receive()).has_value(); }));
  EXPECT_LE(answer->bytes.size(), make_status_query(2).size());
  EXPECT_FALSE(read_status_query(answer->bytes));
  const StatusReply reply = read_status_reply(answer->bytes).value();
  EXPECT_EQ(reply.echo, 2);
  info.name.resize(128);
  info.level = "Ледник[2J";
  EXPECT_EQ(reply.card, info);
}

}  // namespace
}  // namespace sidelong
