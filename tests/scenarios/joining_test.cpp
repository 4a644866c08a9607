#include <set>

#include <gmock/gmock.h>

#include "shared/base/text.hpp"
#include "tests/simulated_match/simulated_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

HostConfig checkpoint_run() { return playing({"#S o  o  C     #o", "#################"}); }

// Its art does not compress, so the bundle is about this large.
Level heavy_level(std::size_t bytes, std::uint64_t seed = 1) {
  Level level = ascii_level({"#S          #o", "##############"});
  Bytes noise(bytes);
  std::ranges::generate(noise, [random = Random{seed}]() mutable { return random.next(); });
  level.art.images.push_back({std::move(noise), 8, 8});
  return level;
}

Failure failure_of(SimulatedMatch& table, const TestClient& guest) {
  EXPECT_TRUE(table.run_until([&] { return guest.session->failure().has_value(); }, 5s));
  return guest.session->failure().value_or(Failure{});
}

TEST(Joining, EachRefusalHasItsOwnMessageWithinFiveSeconds) {
  HostConfig config = checkpoint_run();
  config.password = "sesame";
  config.max_players = 2;
  SimulatedMatch table(config);
  table.records.ban({"Mallory", {1}, "outlaw", "rudeness"});
  table.join(1, {}, {.password = "sesame"});
  const Failure wrong = failure_of(table, table.join(1, {}, {.password = "sesam"}));
  const Failure none = failure_of(table, table.join());
  const Failure full = failure_of(table, table.join(2, {}, {.password = "sesame"}));
  const Failure banned =
      failure_of(table, table.join(1, {}, {.connector = [&] { return table.network.connect("outlaw"); }}));
  const Failure silent = failure_of(table, table.join(1, {.cut = true}));
  const Failure changed =
      failure_of(table, table.join(1, {}, {.trusts = [](const Digest&) { return false; }}));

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
  SimulatedMatch table(config);
  const Failure failure = failure_of(table, table.join());
  EXPECT_EQ(failure.kind, Failure::Kind::bad_level);
  EXPECT_THAT(failure.text, HasSubstr("over the limit of 8192"));
}

TEST(Joining, PasswordGuessesAreRateLimitedByAddress) {
  HostConfig config = checkpoint_run();
  config.password = "sesame";
  SimulatedMatch table(config);
  const auto guess = [&](const std::string& password) -> TestClient& {
    return table.join(1, {},
                      {.connector = [&] { return table.network.connect("guesser"); }, .password = password});
  };
  for (int i = 0; i < 5; ++i) failure_of(table, guess("no"));
  EXPECT_THAT(failure_of(table, guess("sesame")).text, HasSubstr("too many tries"));
  TestClient& friendly = table.join(1, {}, {.password = "sesame"});
  table.run(10s);
  TestClient& patient = guess("sesame");
  table.run(1s);
  EXPECT_EQ(friendly.session->state(), SessionState::in_match);
  EXPECT_EQ(patient.session->state(), SessionState::in_match);
}

TEST(Joining, AServerThatShutsDownSaysSo) {
  SimulatedMatch table(checkpoint_run());
  TestClient& guest = table.join();
  ASSERT_TRUE(table.settle());
  table.host.shut_down();
  EXPECT_EQ(failure_of(table, guest).kind, Failure::Kind::server_closed);
}

TEST(Reconnecting, TwoSeatsKeepEverythingThroughAnOutageAndANewAddress) {
  SimulatedMatch table(checkpoint_run());
  std::string address = "home";
  TestClient& guest = table.join(
      0, {}, {.connector = [&] { return table.network.connect(address); }, .seats = {{"Ann", 4}, {"Bo", 6}}});
  TestClient& other = table.join();
  guest.hold(key::right);
  table.run(4s);
  const MatchState before = guest.session->match_state();
  ASSERT_EQ(before.scores.at(guest.id(0)).coins, 2);

  table.network.set_faults("home", {.cut = true});
  table.run(20s);
  EXPECT_EQ(guest.session->state(), SessionState::reconnecting);
  EXPECT_EQ(other.session->frame()->players.size(), 1U);
  address = "phone";
  table.run(6s);
  EXPECT_EQ(guest.session->state(), SessionState::in_match);
  EXPECT_EQ(guest.session->match_state(), before);
  EXPECT_EQ(guest.session->report().seats[0].coins, 2);
  guest.hold(key::left);
  table.run(3s);
  EXPECT_EQ(other.sees(guest.id(1)).position.x, 1.5);
}

TEST(Reconnecting, APlayerWhoseLinkDropsStopsRunningAndKeepsThePin) {
  SimulatedMatch table(playing({"#S                     ^ o", "##########################"}));
  TestClient& guest = table.join();
  guest.hold(key::right | key::pin);
  table.run(1s);
  table.network.set_faults(guest.address, {.cut = true});
  table.run(3s);
  EXPECT_EQ(table.truth(guest.id()).score.deaths, 0);
  EXPECT_GT(table.truth(guest.id()).body.position.x, 15_cells);
  EXPECT_TRUE(table.truth(guest.id()).body.pinned);
}

TEST(Reconnecting, ARestartedClientGetsItsSeatsBackAndASecondWindowItsOwn) {
  SimulatedMatch table(checkpoint_run());
  TestClient& crashed = table.join(2, {}, {.token = {1}});
  crashed.hold(key::right);
  table.run(4s);
  const PlayerId id = crashed.id();
  const Score score = table.truth(id).score;
  table.remove(crashed);
  TestClient& second_window = table.join(1, {}, {.token = {2}});
  table.run(80s);
  TestClient& restarted = table.join(0, {}, {.token = {1}});
  table.run(1s);
  EXPECT_EQ(restarted.id(), id);
  EXPECT_EQ(restarted.sees(id).score, score);
  EXPECT_EQ(second_window.session->frame()->players.size(), 3U);
}

TEST(Reconnecting, SeatsAreFreedAndTheClientGivesUpAfterTheStatedTime) {
  SimulatedMatch table(checkpoint_run());
  TestClient& guest = table.join();
  ASSERT_TRUE(table.settle());
  table.network.set_faults(guest.address, {.cut = true});
  table.run(limits::seat_hold + 10s);
  EXPECT_TRUE(table.host.is_idle());
  EXPECT_EQ(guest.session->failure()->kind, Failure::Kind::lost);
}

TEST(Download, IsCachedByContentSoAStaleCopyIsNeverUsed) {
  const ScratchFolder cache;
  const auto bytes_to_join = [&](std::uint64_t version) {
    SimulatedMatch table({.playlist = {stage_of(heavy_level(300'000, version), ModeId::coop)}});
    TestClient& guest = table.join(1, bad_link, {.level_cache = cache.path()});
    EXPECT_TRUE(table.settle());
    EXPECT_EQ(*guest.session->level(), *table.host.stage().level);
    return table.network.sent_to(guest.address).bytes;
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
  SimulatedMatch table({.playlist = {stage_of(heavy_level(63 << 20), ModeId::coop)}});
  TestClient& player = table.join();
  ASSERT_TRUE(table.settle());
  player.wander(1);
  Trickle* link = nullptr;
  const auto connector = [&] {
    auto trickle = std::make_unique<Trickle>(table.network.connect("slow"));
    link = trickle.get();
    return trickle;
  };
  TestClient& impatient = table.join(1, {}, {.connector = connector});
  table.run(10s);
  EXPECT_EQ(impatient.session->state(), SessionState::downloading);
  impatient.session->leave();
  table.run(1s);
  EXPECT_EQ(table.host.status().seats.size(), 1U);

  TestClient& patient = table.join(1, {}, {.connector = connector});
  table.run(1650s);
  EXPECT_GT(table.host.match_state().round.number, 3U) << "rematches must not restart it";
  EXPECT_NEAR(patient.session->download_progress(), 0.45, 0.05);
  EXPECT_TRUE(table.run_until([&] { return patient.session->frame().has_value(); }, 2400s));
  EXPECT_LT(link->max_wait, 2s);
  EXPECT_EQ(player.session->report().corrections, 0U);
}

}  // namespace
}  // namespace sidelong
