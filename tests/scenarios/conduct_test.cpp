#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "shared/protocol/messages.hpp"
#include "tests/scenarios/raw_client.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

HostConfig long_floor() { return playing({"#S" + std::string(300, ' ') + "#o", std::string(304, '#')}); }

TEST(Cheating, ExtraInputsAndOtherSeatsKeysGainNothing) {
  SimulatedMatch sim(long_floor());
  TestClient& honest = sim.join(2);
  ASSERT_TRUE(sim.settle());
  RawClient cheat(sim);
  const Tick began = cheat.server_tick();
  Tick claimed = began;
  cheat.run(5s, [&] {
    for (int i = 0; i < 4; ++i) {
      claimed = std::min(claimed + 1, cheat.server_tick() + 120);  // as far ahead as the server listens
      const SeatInputs all_seats{{key::right, key::right, key::right, key::right}, 31};
      cheat.send_bytes(
          encode(Inputs{static_cast<std::uint16_t>(claimed % Inputs::tick_modulus), 200, {{all_seats, 64}}}),
          Channel::unreliable);
    }
  });
  const Fixed run = cheat.player().body.position.x - 1.5_cells;
  EXPECT_GT(run, 40_cells);
  EXPECT_LE(run, rules_1.run_speed * (cheat.server_tick() - began));
  EXPECT_EQ(sim.truth(honest.id(0)).body.position.x, 1.5_cells);
  EXPECT_EQ(sim.truth(honest.id(1)).body.position.x, 1.5_cells);
}

TEST(Cheating, JunkCostsAtMostItsSendersConnection) {
  SimulatedMatch sim(long_floor());
  TestClient& honest = sim.join();
  honest.keys = [](std::size_t, const Observation& now) {
    return now.tick / 30 % 2 ? key::left : key::right;
  };
  ASSERT_TRUE(sim.settle());
  Random random{5};
  int dropped = 0;
  for (int attempt = 0; attempt < 150; ++attempt) {
    RawClient vandal(sim);
    vandal.run(200ms, [&] {
      Bytes junk(random.between(0, 40));
      std::ranges::generate(junk, [&] { return random.next(); });
      vandal.send_bytes(junk, static_cast<Channel>(random.between(0, 2)));
    });
    dropped += vandal.is_open ? 0 : 1;
    vandal.send(Leave{});
    vandal.run(50ms);
  }
  EXPECT_GT(dropped, 100);
  EXPECT_EQ(honest.session->state(), SessionState::in_match);
  EXPECT_EQ(honest.session->report().corrections, 0U);
}

TEST(Cheating, AFloodOfRequestsEndsTheConnection) {
  SimulatedMatch sim(long_floor());
  RawClient flooder(sim);
  ASSERT_TRUE(flooder.is_open);
  for (int i = 0; i < 200; ++i) flooder.send(SetSeat{0, SeatChoice{std::to_string(i)}});
  flooder.run(100ms);
  EXPECT_FALSE(flooder.is_open);
}

TEST(Cheating, AMessageFromALaterVersionIsSkipped) {
  SimulatedMatch sim(long_floor());
  RawClient newer(sim);
  newer.send_bytes(Bytes{0x20, 0xFF, 0xFF});
  newer.run(100ms);
  EXPECT_TRUE(newer.is_open);
}

TEST(Chat, ReachesEverybodyAsPlainTextAndIsRateLimited) {
  HostConfig config = long_floor();
  std::string log;
  config.log = [&](const std::string& line) { log += line + "|"; };
  SimulatedMatch sim(config);
  TestClient& talker = sim.join(0, {}, {.seats = {{"\x1b[2JЖеня\n小明 with a very long name"}}});
  TestClient& spectator = sim.join(0);
  ASSERT_TRUE(sim.settle());
  talker.session->say("hi\r\n\x1b]0;x\a{} %s \xff there");
  for (int i = 0; i < 20; ++i) talker.session->say("again");
  sim.run(200ms);
  EXPECT_THAT(spectator.session->chat(),
              Contains(ChatLine{talker.id(), "[2JЖеня 小明 with", "hi ]0;x{} %s  there"}));
  EXPECT_EQ(std::ranges::count(spectator.session->chat(), "again", &ChatLine::text), 4);
  EXPECT_THAT(talker.session->chat(), line_with("too fast"));
  EXPECT_EQ(log.find_first_of("\x1b\r\n\a"), std::string::npos);
}

TEST(Commands, KickBanUnbanAndMute) {
  SimulatedMatch sim(long_floor());
  const auto join_as = [&](const std::string& name) -> TestClient& {
    TestClient& client =
        sim.join(0, {}, {.connector = [&, name] { return sim.network.connect(name); }, .seats = {{name}}});
    sim.run(200ms);
    return client;
  };
  TestClient& ann = join_as("Ann");
  TestClient& ann_lee = join_as("Ann Lee");
  EXPECT_THAT(sim.command("status"), HasSubstr("#1 Ann Lee"));
  EXPECT_EQ(sim.command("  kick Ann Lee go to bed "), "Kicked Ann Lee.");
  sim.run(100ms);
  EXPECT_THAT(ann_lee.session->failure()->text, HasSubstr("kicked from the server (go to bed)"));

  EXPECT_EQ(sim.command("mute #0"), "Muted Ann.");
  ann.session->say("psst");
  sim.run(100ms);
  EXPECT_THAT(ann.session->chat(), Not(line_with("psst")));
  sim.command("unmute Ann");
  ann.session->say("psst");
  sim.run(100ms);
  EXPECT_THAT(ann.session->chat(), line_with("psst"));

  sim.command("ban Ann");
  EXPECT_EQ(join_as("Ann").session->failure()->kind, Failure::Kind::banned);
  EXPECT_EQ(sim.command("unban Ann"), "Unbanned Ann.");
  EXPECT_EQ(join_as("Ann").session->state(), SessionState::in_match);
}

TEST(Commands, LevelAndModeChangeTheRoundOrSayWhyNot) {
  HostConfig config = long_floor();
  config.load_level = [](const std::string& name) {
    if (name != "my track") throw Error("there is no level {}", name);
    return std::make_shared<const Level>(ascii_level({"S  G", "####"}));
  };
  SimulatedMatch sim(config);
  EXPECT_THAT(sim.command("mode race"), HasSubstr("race needs a goal"));
  EXPECT_THAT(sim.command("mode tag"), HasSubstr("coop, race, rush, journey or keeper"));
  EXPECT_EQ(sim.command("level nope"), "there is no level nope");
  EXPECT_EQ(sim.command("kick"), "Usage: kick PLAYER [REASON]");
  EXPECT_EQ(sim.command("mode rush"), "Playing Test (rush).");
  EXPECT_EQ(sim.command("level my track"), "Playing Test (race).");
  EXPECT_EQ(sim.host.match_state().round.mode, ModeId::race);
  EXPECT_EQ(sim.command("/Mode Race"), "Playing Test (race).");
  EXPECT_EQ(sim.command("level \"my track\""), "Playing Test (race).");
}

TEST(Log, TiesTheNameOfASeatTakenLaterToItsKey) {
  HostConfig config = long_floor();
  std::vector<std::string> log;
  config.log = [&](const std::string& line) { log.push_back(line); };
  SimulatedMatch sim(config);
  TestClient& client = sim.join(0);
  sim.run(200ms);
  client.session->set_seat(1, SeatChoice{"Ann"});
  sim.run(200ms);
  EXPECT_THAT(log, Contains("Ann took a seat, with key " + std::string(64, '0')));
}

TEST(Commands, InChatAreForAdminsOnly) {
  for (const bool is_admin : {false, true}) {
    HostConfig config = long_floor();
    config.admins = {is_admin ? Digest{} : Digest{1}};  // a plain transport's key is zero
    SimulatedMatch sim(config);
    TestClient& client = sim.join();
    ASSERT_TRUE(sim.settle());
    client.session->say("/mode rush");
    sim.run(200ms);
    EXPECT_EQ(client.session->match_state().round.mode, is_admin ? ModeId::rush : ModeId::coop);
    EXPECT_THAT(client.session->chat(), line_with(is_admin ? "Playing" : "Only admins"));
    client.session->say("/kick Sky");
    sim.run(200ms);
    EXPECT_EQ(client.session->state() == SessionState::ended, is_admin);
  }
}

TEST(Commands, ASpectatorIsNamedListedMutedKickedAndBanned) {
  SimulatedMatch sim(long_floor());
  TestClient& player = sim.join(0, {}, {.seats = {{"Ann"}}});
  const auto watch_as = [&](const std::string& name) -> TestClient& {
    TestClient& client = sim.join(
        0, {}, {.connector = [&, name] { return sim.network.connect("at" + name); }, .spectator_name = name});
    sim.run(200ms);
    return client;
  };
  TestClient& nameless = watch_as("");
  TestClient& twin = watch_as("Ann");
  EXPECT_THAT(player.session->match_state().spectators,
              testing::ElementsAre(Spectator{1, "Spectator"}, Spectator{2, "Ann 2"}));
  EXPECT_THAT(sim.command("status"), HasSubstr("#s2 Ann 2: watching"));

  twin.session->say("boo");
  sim.run(100ms);
  EXPECT_THAT(player.session->chat(), Contains(ChatLine{no_player, "Ann 2", "boo"}));
  EXPECT_EQ(sim.command("mute Ann 2"), "Muted Ann 2.");
  twin.session->say("hiss");
  EXPECT_EQ(sim.command("kick #s1"), "Kicked Spectator.");
  sim.run(100ms);
  EXPECT_THAT(player.session->chat(), Not(line_with("hiss")));
  EXPECT_EQ(nameless.session->failure()->kind, Failure::Kind::kicked);

  EXPECT_EQ(sim.command("ban Ann 2"), "Banned Ann 2.");
  EXPECT_EQ(watch_as("Ann").session->failure()->kind, Failure::Kind::banned);
  EXPECT_THAT(player.session->match_state().spectators, testing::IsEmpty());

  player.session->set_seat(0, std::nullopt);
  sim.run(100ms);
  EXPECT_THAT(player.session->match_state().spectators, testing::ElementsAre(Spectator{0, "Ann"}));
}

TEST(Commands, TicksGoOnWhileALevelLoadsAndLaterCommandsWaitForIt) {
  std::promise<void> disk;
  HostConfig config = long_floor();
  config.load_level = [ready = disk.get_future().share()](const std::string&) {
    ready.wait();
    return std::make_shared<const Level>(ascii_level({"S o G", "#####"}));
  };
  SimulatedMatch sim(config);
  sim.join();
  ASSERT_TRUE(sim.settle());
  const Tick before = sim.host.world().tick;
  std::vector<std::string> answers;
  for (const char* line : {"level slow", "mode race"})
    sim.host.command(line, [&](const std::string& answer) { answers.push_back(answer); });
  sim.run(1s);
  EXPECT_GE(sim.host.world().tick, before + ticks_per_second);
  EXPECT_THAT(answers, testing::IsEmpty());

  disk.set_value();
  sim.command("status");
  EXPECT_THAT(answers, testing::ElementsAre("Playing Test (coop).", "Playing Test (race)."));
}

TEST(Cheating, NeitherTogglingReadyNorReconnectingProtects) {
  SimulatedMatch sim(long_floor());
  RawClient cheat(sim);
  cheat.run(3s);
  sim.on_tick = [&] {
    for (const PlayerSlot& slot : sim.host.world().slots) ASSERT_EQ(slot.player.timers.protection, 0);
  };
  for (const bool ready : {false, true, false, true}) {
    cheat.send(SetSeat{0, SeatChoice{"Raw", 0, ready}});
    cheat.run(100ms);
    EXPECT_EQ(sim.host.world().slots.size(), 1U);
  }
  const RawClient again(sim);
  EXPECT_EQ(sim.host.world().slots.size(), 1U);
}

}  // namespace
}  // namespace sidelong
