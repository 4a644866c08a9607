#include "shared/crypto/secure_transport.hpp"

#include <set>

#include <gmock/gmock.h>

#include "shared/keys/identity_file.hpp"
#include "shared/net/memory_network.hpp"
#include "tests/net/endpoint.hpp"

namespace sidelong {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A secure client and server, with the test as the network between them.
struct TappedPair {
  explicit TappedPair(const Version& client_version = this_version()) {
    server.transport = make_secure(far.listen(), Role::server, server_identity);
    toward_server.transport = far.connect();
    toward_client.transport = near.listen();
    client.transport = make_secure(near.connect(), Role::client, client_identity, client_version);
  }

  void run(int steps = 20) {
    for (int step = 0; step < steps; ++step, now += 16ms) {
      for (Endpoint* endpoint : {&server, &toward_server, &toward_client, &client}) endpoint->step(now);
      pass(toward_client, toward_server, change_up);
      pass(toward_server, toward_client, change_down);
    }
  }

  using Change = std::function<std::vector<std::string>(std::string)>;

  void pass(Endpoint& from, Endpoint& to, const Change& change) {
    for (const Channel channel : {Channel::bulk, Channel::unreliable, Channel::reliable}) {
      for (const std::string& message : std::exchange(from.on(channel), {})) {
        seen.push_back(message);
        for (const std::string& passed : change ? change(message) : std::vector{message})
          to.send(channel, passed);
      }
    }
  }

  Identity server_identity = make_identity();
  Identity client_identity = make_identity();
  MemoryNetwork near, far;
  Endpoint server, toward_server, toward_client, client;
  Change change_up, change_down;
  std::vector<std::string> seen;
  Time now{};
};

TEST(SecureTransport, ProvesBothKeysAndHidesEveryChannelForEighteenBytes) {
  TappedPair pair;
  pair.run();
  ASSERT_EQ(pair.server.peers.size(), 1);
  EXPECT_EQ(pair.server.transport->info(pair.server.peers[0]).key, pair.client_identity.key);
  EXPECT_EQ(pair.client.transport->info(pair.client.peers.at(0)).key, pair.server_identity.key);
  EXPECT_THAT(pair.seen,
              testing::Each(testing::Not(HasSubstr(std::string(text_of(pair.client_identity.key))))));

  pair.seen.clear();
  for (const Channel channel : {Channel::reliable, Channel::unreliable, Channel::bulk}) {
    pair.client.send(channel, "open sesame");
    pair.server.send(channel, "open sesame");
    pair.run();
    EXPECT_THAT(pair.server.on(channel), ElementsAre("open sesame"));
    EXPECT_THAT(pair.client.on(channel), ElementsAre("open sesame"));
  }
  EXPECT_THAT(pair.seen,
              testing::Each(testing::AllOf(testing::SizeIs(11 + 18), testing::Not(HasSubstr("sesame")))));
  EXPECT_EQ(std::set(pair.seen.begin(), pair.seen.end()).size(), 6);
}

TEST(SecureTransport, DropsWhatIsChangedOrReplayed) {
  TappedPair pair;
  pair.run();
  pair.change_up = [](const std::string& real) {
    std::vector<std::string> passed{"", real.substr(1)};
    for (std::size_t at = 0; at < real.size(); ++at) passed.emplace_back(real)[at] ^= 1;
    passed.insert(passed.end(), 2, real);
    return passed;
  };
  for (const Channel channel : {Channel::reliable, Channel::unreliable, Channel::bulk}) {
    pair.client.send(channel, "one");
    pair.client.send(channel, "two");
    pair.run();
    EXPECT_THAT(pair.server.on(channel), ElementsAre("one", "two"));
  }
  EXPECT_EQ(pair.server.ending(), std::nullopt);
}

TEST(SecureTransport, EndsTheConnectionRatherThanSkipAReliableMessage) {
  TappedPair pair;
  pair.run();
  pair.change_up = [count = 0](const std::string& real) mutable {
    return std::vector(count++ == 0 ? 0 : 1, real);
  };
  pair.client.send(Channel::reliable, "one");
  pair.client.send(Channel::reliable, "two");
  pair.run();
  EXPECT_THAT(pair.server.on(Channel::reliable), IsEmpty());
  EXPECT_EQ(pair.server.ending(), CloseCause::lost);
}

TEST(SecureTransport, NobodyConnectsIfAnyByteOfTheServersSideOfTheHandshakeIsChanged) {
  constexpr std::size_t hello_and_proof = 68 + 96 + 18;
  for (std::size_t target = 0; target < hello_and_proof; ++target) {
    TappedPair pair;
    pair.change_down = [at = target](std::string real) mutable {
      if (at < real.size()) real[at] ^= 1;
      at -= real.size();
      return std::vector{real};
    };
    pair.run(10);
    EXPECT_THAT(pair.client.peers, IsEmpty()) << target;
    EXPECT_THAT(pair.server.peers, IsEmpty()) << target;
    EXPECT_NE(pair.client.ending(), std::nullopt) << target;
  }
}

TEST(SecureTransport, NobodyCanClaimAKeyThatTheyDoNotHold) {
  MemoryNetwork network;
  Identity pretender = make_identity();
  pretender.key = make_identity().key;
  Endpoint server{make_secure(network.listen(), Role::server, make_identity())};
  Endpoint client{make_secure(network.connect(), Role::client, pretender)};
  ASSERT_TRUE(step_until({&server, &client}, [&] { return client.ending().has_value(); }));
  EXPECT_THAT(server.peers, IsEmpty());
  EXPECT_THAT(server.endings, IsEmpty());
}

TEST(SecureTransport, BulkThatOvertakesTheProofStillArrives) {
  TappedPair pair;
  while (pair.client.peers.empty()) pair.run(1);
  pair.client.send(Channel::bulk, "early");
  pair.client.transport->flush();
  pair.run();
  EXPECT_THAT(pair.server.on(Channel::bulk), ElementsAre("early"));
}

TEST(SecureTransport, OnlyThePeerItselfCanSayThatItClosed) {
  TappedPair honest;
  honest.run();
  honest.server.send(Channel::reliable, "goodbye");
  honest.server.transport->close(honest.server.peers.at(0), CloseCause::closed);
  honest.run();
  EXPECT_THAT(honest.client.on(Channel::reliable), ElementsAre("goodbye"));
  EXPECT_EQ(honest.client.ending(), CloseCause::closed);
  EXPECT_EQ(honest.server.ending(), std::nullopt);

  TappedPair forged;
  forged.run();
  forged.toward_client.transport->close(forged.toward_client.peers.at(0), CloseCause::closed);
  forged.run();
  EXPECT_EQ(forged.client.ending(), CloseCause::lost);
}

TEST(SecureTransport, AnUnfinishedHandshakeIsClosed) {
  MemoryNetwork network;
  Endpoint server{make_secure(network.listen(), Role::server, make_identity())};
  Endpoint mute{network.connect()};
  for (Time now{}; now < 9s; now += 100ms) {
    server.step(now);
    mute.step(now);
  }
  EXPECT_NE(mute.ending(), std::nullopt);
  EXPECT_THAT(server.peers, IsEmpty());
}

TEST(SecureTransport, OtherVersionsAreNamedWithWhoMustUpdate) {
  const Version ours = this_version();
  for (const auto& [protocol, who] :
       {std::pair{ours.protocol + 1, "the host must update"}, {ours.protocol - 1, "you must update"}}) {
    TappedPair pair({protocol, "7.7.7"});
    pair.run(8);
    ASSERT_EQ(pair.client.ending(), CloseCause::other_version);
    EXPECT_THAT(pair.client.endings[0].detail,
                testing::AllOf(HasSubstr("7.7.7"), HasSubstr(ours.game), HasSubstr(who)));
    EXPECT_THAT(pair.server.peers, IsEmpty());
  }
}

TEST(Hello, KeepsItsLayout) {
  const std::string golden = std::string(
                                 "SIDELONG\0\0\1\2"
                                 "1.2.3",
                                 17) +
                             std::string(19, '\0');
  EXPECT_THAT(std::string(text_of(Handshake(Role::client, {258, "1.2.3"}).hello())),
              testing::StartsWith(golden));
  EXPECT_EQ(version_in_hello(bytes_of(golden)).value().protocol, 258);
  EXPECT_EQ(version_in_hello(bytes_of(golden + "whatever a later version adds")).value().game, "1.2.3");
  EXPECT_FALSE(version_in_hello(bytes_of(golden.substr(1))));
}

TEST(Cipher, TakesEachMessageOnceInAnyOrderWithinItsWindowPastTheCountersWrap) {
  Cipher sender(Digest{1}, Digest{2});
  Cipher receiver(Digest{2}, Digest{1});
  const auto opens = [&](const Bytes& sealed) {
    Bytes plain;
    return receiver.open(Cipher::Lane::unreliable, sealed, plain) != Cipher::Verdict::dropped;
  };
  std::vector<Bytes> first;
  for (int round = 0; round < 1100; ++round) {
    std::vector<Bytes> batch(Cipher::replay_window + 1);
    for (Bytes& sealed : batch) sender.seal(Cipher::Lane::unreliable, bytes_of("x"), sealed);
    if (round == 0) first = batch;
    ASSERT_EQ(std::count_if(batch.rbegin(), batch.rend(), opens), Cipher::replay_window) << round;
    ASSERT_EQ(std::ranges::count_if(batch, opens) + std::ranges::count_if(first, opens), 0) << round;
  }
}

}  // namespace
}  // namespace sidelong
