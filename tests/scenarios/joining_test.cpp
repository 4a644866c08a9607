#include <set>

#include <gmock/gmock.h>

#include "shared/base/text.hpp"
#include "tests/simulated_match/simulated_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

HostConfig checkpoint_run() { return playing({"#S o  o  C     #o", "#################"}); }

// Returns a level whose art does not compress, so that its bundle is about `bytes` large.
Level heavy_level(std::size_t bytes, std::uint64_t seed = 1) {
  Level level = ascii_level({"#S          #o", "##############"});
  Bytes noise(bytes);
  std::ranges::generate(noise, [random = Random{seed}]() mutable { return random.next(); });
  level.art.images.push_back({std::move(noise), 8, 8});
  return level;
}

Failure failure_of(SimulatedMatch& sim, const TestClient& client) {
  EXPECT_TRUE(sim.run_until([&] { return client.session->failure().has_value(); }, 5s));
  return client.session->failure().value_or(Failure{});
}

TEST(Joining, EachRefusalHasItsOwnMessageWithinFiveSeconds) {
  HostConfig config = checkpoint_run();
  config.password = "sesame";
  config.max_players = 2;
  SimulatedMatch sim(config);
  sim.records.ban({"Mallory", {1}, "outlaw", "rudeness"});
  sim.join(1, {}, {.password = "sesame"});
  const Failure wrong = failure_of(sim, sim.join(1, {}, {.password = "sesam"}));
  const Failure none = failure_of(sim, sim.join());
  const Failure full = failure_of(sim, sim.join(2, {}, {.password = "sesame"}));
  const Failure banned =
      failure_of(sim, sim.join(1, {}, {.connector = [&] { return sim.network.connect("outlaw"); }}));
  const Failure silent = failure_of(sim, sim.join(1, {.cut = true}));
  const Failure changed = failure_of(sim, sim.join(1, {}, {.trusts = [](const Digest&) { return false; }}));

  EXPECT_THAT(wrong.text, HasSubstr("wrong password"));
  EXPECT_THAT(none.text, HasSubstr("needs a password"));
  EXPECT_THAT(full.text, HasSubstr("is full (1 of 2 players)"));
  EXPECT_THAT(banned.text, HasSubstr("banned from the server (rudeness)"));
  EXPECT_THAT(silent.text, HasSubstr("no answer"));
  EXPECT_EQ((std::set{wrong.kind, full.kind, banned.kind, silent.kind, changed.kind}).size(), 5U);
}

TEST(Joining, ALevelThatCannotBeUsedIsNamedAsTheCause) {
  HostConfig config = checkpoint_run();
  Level bad = *config.playlist[0].level;
  bad.art.images.push_back({{}, 100'000, 100'000});
  config.playlist[0].bundle = std::make_shared<const LevelBundle>(pack_level(bad));
  SimulatedMatch sim(config);
  const Failure failure = failure_of(sim, sim.join());
  EXPECT_EQ(failure.kind, Failure::Kind::bad_level);
  EXPECT_THAT(failure.text, HasSubstr("over the limit of 8192"));
}

TEST(Joining, ANameThatShowsNothingBecomesTheColoursName) {
  SimulatedMatch sim(playing({"#S #o", "#####"}));
  const TestClient& client = sim.join(0, {}, {.seats = {{"\u00A0", 1}}});
  ASSERT_TRUE(sim.settle());
  EXPECT_EQ(client.session->member_in(0)->choice.name, colour_name(1));
}

TEST(Joining, PasswordGuessesAreRateLimitedByAddress) {
  HostConfig config = checkpoint_run();
  config.password = "sesame";
  SimulatedMatch sim(config);
  const auto guess = [&](const std::string& password) -> TestClient& {
    return sim.join(1, {},
                    {.connector = [&] { return sim.network.connect("guesser"); }, .password = password});
  };
  for (int i = 0; i < 5; ++i) failure_of(sim, guess("no"));
  EXPECT_THAT(failure_of(sim, guess("sesame")).text, HasSubstr("too many tries"));
  TestClient& friendly = sim.join(1, {}, {.password = "sesame"});
  sim.run(10s);
  TestClient& patient = guess("sesame");
  sim.run(1s);
  EXPECT_EQ(friendly.session->state(), SessionState::in_match);
  EXPECT_EQ(patient.session->state(), SessionState::in_match);
}

TEST(Joining, AServerThatShutsDownSaysSo) {
  SimulatedMatch sim(checkpoint_run());
  TestClient& client = sim.join();
  ASSERT_TRUE(sim.settle());
  sim.host.shut_down();
  EXPECT_EQ(failure_of(sim, client).kind, Failure::Kind::server_closed);
}

TEST(Reconnecting, TwoSeatsKeepEverythingThroughAnOutageAndANewAddress) {
  SimulatedMatch sim(checkpoint_run());
  std::string address = "home";
  TestClient& client = sim.join(
      0, {}, {.connector = [&] { return sim.network.connect(address); }, .seats = {{"Ann", 4}, {"Bo", 6}}});
  TestClient& other = sim.join();
  client.hold(key::right);
  sim.run(4s);
  const MatchState before = client.session->match_state();
  ASSERT_EQ(before.scores.at(client.id(0)).coins, 2);

  sim.network.set_faults("home", {.cut = true});
  sim.run(20s);
  EXPECT_EQ(client.session->state(), SessionState::reconnecting);
  EXPECT_EQ(other.session->frame()->players.size(), 1U);
  address = "phone";
  sim.run(6s);
  EXPECT_EQ(client.session->state(), SessionState::in_match);
  EXPECT_EQ(client.session->match_state(), before);
  EXPECT_EQ(client.session->report().seats[0].coins, 2);
  client.hold(key::left);
  sim.run(3s);
  EXPECT_EQ(other.sees(client.id(1)).position.x, 1.5);
}

TEST(Reconnecting, APlayerWhoseLinkDropsStopsRunningAndKeepsThePin) {
  SimulatedMatch sim(playing({"#S                     ^ o", "##########################"}));
  TestClient& client = sim.join();
  client.hold(key::right | key::pin);
  sim.run(1s);
  sim.network.set_faults(client.address, {.cut = true});
  sim.run(3s);
  EXPECT_EQ(sim.truth(client.id()).score.deaths, 0);
  EXPECT_GT(sim.truth(client.id()).body.position.x, 15_cells);
  EXPECT_TRUE(sim.truth(client.id()).body.pinned);
}

TEST(Reconnecting, ARestartedClientGetsItsSeatsBackAndASecondWindowItsOwn) {
  SimulatedMatch sim(checkpoint_run());
  TestClient& crashed = sim.join(2, {}, {.token = {1}});
  crashed.hold(key::right);
  sim.run(4s);
  const PlayerId id = crashed.id();
  const Score score = sim.truth(id).score;
  sim.remove(crashed);
  TestClient& second_window = sim.join(1, {}, {.token = {2}});
  sim.run(80s);
  TestClient& restarted = sim.join(0, {}, {.token = {1}});
  sim.run(1s);
  EXPECT_EQ(restarted.id(), id);
  EXPECT_EQ(restarted.sees(id).score, score);
  EXPECT_EQ(second_window.session->frame()->players.size(), 3U);
}

TEST(Reconnecting, SeatsAreFreedAndTheClientGivesUpAfterTheStatedTime) {
  SimulatedMatch sim(checkpoint_run());
  TestClient& client = sim.join();
  ASSERT_TRUE(sim.settle());
  sim.network.set_faults(client.address, {.cut = true});
  sim.run(limits::seat_hold + 10s);
  EXPECT_TRUE(sim.host.is_idle());
  EXPECT_EQ(client.session->failure()->kind, Failure::Kind::lost);
}

TEST(Download, IsCachedByContentSoAStaleCopyIsNeverUsed) {
  const ScratchFolder cache;
  const auto bytes_to_join = [&](std::uint64_t version) {
    SimulatedMatch sim({.playlist = {stage_of(heavy_level(300'000, version), ModeId::coop)}});
    TestClient& client = sim.join(1, bad_link, {.level_cache = cache.path()});
    EXPECT_TRUE(sim.settle());
    EXPECT_EQ(*client.session->level(), *sim.host.stage().level);
    return sim.network.sent_to(client.address).bytes;
  };
  EXPECT_GT(bytes_to_join(1), 300'000U);
  EXPECT_LT(bytes_to_join(1), 3'000U);
  EXPECT_GT(bytes_to_join(2), 300'000U) << "the same title, with other content";
  for (const auto& file : std::filesystem::directory_iterator(cache.path()))
    std::filesystem::resize_file(file, 999);
  EXPECT_GT(bytes_to_join(1), 300'000U) << "a damaged copy";
}

// Lets through 20 kB a second from the server.
class Trickle : public Transport {
 public:
  explicit Trickle(std::unique_ptr<Transport> inner) : inner_(std::move(inner)) {}

  void poll(Time now, const Handler& handler) override {
    inner_->poll(now, [&](const NetEvent& event) {
      free_at_ = std::max(free_at_, now) + Time(event.bytes.size() * 50);
      max_wait = std::max(max_wait, free_at_ - now);
      queue_.emplace_back(free_at_, event, Bytes(event.bytes.begin(), event.bytes.end()));
    });
    for (; !queue_.empty() && std::get<Time>(queue_.front()) <= now; queue_.pop_front()) {
      auto& [due, event, bytes] = queue_.front();
      event.bytes = bytes;
      handler(event);
    }
  }
  void send(PeerId peer, Channel channel, ByteSpan bytes) override { inner_->send(peer, channel, bytes); }
  void flush() override { inner_->flush(); }
  void close(PeerId peer, CloseCause cause) override { inner_->close(peer, cause); }
  PeerInfo info(PeerId peer) const override { return inner_->info(peer); }

  Time max_wait{};

 private:
  std::unique_ptr<Transport> inner_;
  std::deque<std::tuple<Time, NetEvent, Bytes>> queue_;
  Time free_at_{};
};

TEST(Download, TheLargestLevelComesOverASlowLinkWhileOthersPlay) {
  SimulatedMatch sim({.playlist = {stage_of(heavy_level(63 << 20), ModeId::coop)}});
  TestClient& player = sim.join();
  ASSERT_TRUE(sim.settle());
  player.wander(1);
  Trickle* link = nullptr;
  const auto connector = [&] {
    auto trickle = std::make_unique<Trickle>(sim.network.connect("slow"));
    link = trickle.get();
    return trickle;
  };
  TestClient& impatient = sim.join(1, {}, {.connector = connector});
  sim.run(10s);
  EXPECT_EQ(impatient.session->state(), SessionState::downloading);
  impatient.session->leave();
  sim.run(1s);
  EXPECT_EQ(sim.host.status().seats.size(), 1U);

  TestClient& patient = sim.join(1, {}, {.connector = connector});
  sim.run(1650s);
  EXPECT_GT(sim.host.match_state().round.number, 3U) << "rematches must not restart it";
  EXPECT_NEAR(patient.session->download_progress(), 0.45, 0.05);
  EXPECT_TRUE(sim.run_until([&] { return patient.session->frame().has_value(); }, 2400s));
  EXPECT_LT(link->max_wait, 2s);
  EXPECT_EQ(player.session->report().corrections, 0U);
}

}  // namespace
}  // namespace sidelong
