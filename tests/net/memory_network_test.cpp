#include "shared/net/memory_network.hpp"

#include <gmock/gmock.h>

#include "tests/net/endpoint.hpp"

namespace sidelong {
namespace {

using namespace std::chrono_literals;

struct MemoryPair {
  explicit MemoryPair(const LinkFaults& faults = {}, std::uint64_t seed = 1) : network(seed) {
    network.set_faults("local", faults);
    server.transport = network.listen();
    client.transport = network.connect();
  }

  void run(Time span) {
    for (const Time end = now + span; now < end; now += 10ms) {
      server.step(now);
      client.step(now);
    }
  }

  MemoryNetwork network;
  Endpoint server;
  Endpoint client;
  Time now{};
};

TEST(MemoryNetwork, WithNoFaultsWhatIsFlushedIsThereAtTheNextPoll) {
  MemoryPair pair;
  pair.run(10ms);
  pair.client.send(Channel::unreliable, "jump");
  pair.server.step(pair.now);
  EXPECT_THAT(pair.server.on(Channel::unreliable), testing::IsEmpty());
  pair.client.transport->flush();
  pair.server.step(pair.now);
  EXPECT_THAT(pair.server.on(Channel::unreliable), testing::ElementsAre("jump"));
  EXPECT_EQ(pair.network.sent_by("local").bytes, 4);
}

TEST(MemoryNetwork, FaultsFollowTheSeedAndSpareTheReliableChannels) {
  const auto unreliable_arrivals = [](std::uint64_t seed) {
    MemoryPair pair({.delay = 75ms, .jitter = 60ms, .loss = 0.2, .duplication = 0.1}, seed);
    pair.run(2s);
    for (const std::string& number : numbers_up_to(200)) {
      for (const Channel channel : {Channel::reliable, Channel::unreliable, Channel::bulk}) {
        pair.client.send(channel, number);
      }
      pair.run(10ms);
    }
    pair.client.transport->close(pair.client.peers.front(), CloseCause::closed);
    pair.run(3s);
    EXPECT_EQ(pair.server.on(Channel::reliable), numbers_up_to(200));
    EXPECT_EQ(pair.server.on(Channel::bulk), numbers_up_to(200));
    EXPECT_EQ(pair.server.ending(), CloseCause::closed);
    EXPECT_EQ(pair.client.ending(), std::nullopt);
    return pair.server.on(Channel::unreliable);
  };
  EXPECT_EQ(unreliable_arrivals(1), unreliable_arrivals(1));
  EXPECT_NE(unreliable_arrivals(1), unreliable_arrivals(2));
  EXPECT_NEAR(unreliable_arrivals(3).size(), 200 * 0.8 * 1.1, 20);
}

TEST(MemoryNetwork, AShortCutLosesNothingReliableAndALongOneEndsBothSides) {
  MemoryPair pair;
  pair.run(10ms);
  pair.network.set_faults("local", {.cut = true});
  pair.client.send(Channel::reliable, "kept");
  pair.client.send(Channel::unreliable, "lost");
  pair.run(3900ms);
  EXPECT_THAT(pair.server.on(Channel::reliable), testing::IsEmpty());
  pair.network.set_faults("local", {});
  pair.run(1s);
  EXPECT_THAT(pair.server.on(Channel::reliable), testing::ElementsAre("kept"));
  EXPECT_THAT(pair.server.on(Channel::unreliable), testing::IsEmpty());
  EXPECT_EQ(pair.client.ending(), std::nullopt);

  pair.network.set_faults("local", {.cut = true});
  pair.run(4100ms);
  EXPECT_EQ(pair.client.ending(), CloseCause::lost);
  EXPECT_EQ(pair.server.ending(), CloseCause::lost);
}

TEST(MemoryNetwork, TellsNoAnswerFromACrash) {
  MemoryPair unreached({.cut = true});
  unreached.run(4100ms);
  EXPECT_EQ(unreached.client.ending(), CloseCause::no_answer);
  EXPECT_EQ(unreached.server.ending(), std::nullopt);

  MemoryPair crashed;
  crashed.run(10ms);
  crashed.server.transport.reset();
  crashed.run(10ms);
  EXPECT_EQ(crashed.client.ending(), CloseCause::gone);
}

}  // namespace
}  // namespace sidelong
