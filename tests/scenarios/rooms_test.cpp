#include <set>
#include <thread>

#include "client/session/room_search.hpp"
#include "tests/scenarios/raw_client.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::Not;

HostConfig with_a_yard(HostConfig config) {
  config.playlist = {stage_of(crowded_room(), ModeId::coop, "/secret/yard.txt")};
  return config;
}

class RoomServer : public SimulatedMatch {
 public:
  explicit RoomServer(HostConfig config = {}, std::size_t max_rooms = 4)
      : SimulatedMatch(
            with_a_yard(std::move(config)), 1,
            {.max_rooms = max_rooms,
             .shipped = {stage_of(ascii_level({"S    G", "######"}), ModeId::race, "/levels/dash.tmx")}}) {}

  // Joins from `address` if there is one, and waits for the answer.
  TestClient& enter(const std::string& name, std::optional<RoomRequest> room, const std::string& address = {},
                    SessionConfig config = {}) {
    config.seats = {{name}};
    config.room = std::move(room);
    if (!address.empty()) config.connector = [this, address] { return network.connect(address); };
    TestClient& client = join(1, {}, std::move(config));
    run(300ms);
    return client;
  }

  TestClient& make(const std::string& name, const std::string& address = {}) {
    return enter(name, RoomRequest{}, address);
  }
  TestClient& follow(const std::string& name, const TestClient& friend_of, const std::string& address = {}) {
    return enter(name, RoomRequest{friend_of.session->room()->code}, address);
  }

  void say(const TestClient& client, const std::string& text) {
    client.session->say(text);
    run(300ms);
  }

  void order(const TestClient& client, const ClientMessage& message) {
    client.session->order(message);
    run(300ms);
  }
};

std::string refusal_of(const TestClient& client) {
  return client.session->failure().value_or(Failure{}).text;
}

std::set<std::string> names_seen_by(const TestClient& client) {
  std::set<std::string> names;
  for (const auto& [id, member] : client.session->match_state().members) names.insert(member.choice.name);
  return names;
}

TEST(Rooms, NoPlayerOrChatCrossesAndAnOldClientLandsInTheMainOne) {
  RoomServer sim;
  const TestClient& ada = sim.make("Ada");
  const TestClient& bo = sim.follow("Bo", ada);
  const TestClient& cy = sim.make("Cy");
  const RawClient old(sim);
  sim.say(bo, "psst");
  EXPECT_THAT(ada.session->room()->code, testing::SizeIs(6));
  EXPECT_EQ(ada.session->room()->code.find_first_not_of("HKLMRTWXY24579"), std::string::npos);
  EXPECT_THAT(names_seen_by(ada), testing::ElementsAre("Ada", "Bo"));
  EXPECT_THAT(names_seen_by(cy), testing::ElementsAre("Cy"));
  EXPECT_EQ(sim.host.status().seats.at(0).member.choice.name, "Raw");
  EXPECT_EQ(sim.host.totals().connections, 1U);
  EXPECT_THAT(ada.session->chat(), line_with("psst"));
  EXPECT_THAT(cy.session->chat(), Not(line_with("psst")));
  EXPECT_EQ(sim.host_of(ada).stage().level, sim.host.stage().level);  // one copy in memory
}

TEST(Rooms, AClientWithACodeNeverEntersTheMainRoom) {
  RoomServer with_rooms;
  EXPECT_THAT(refusal_of(with_rooms.enter("Ada", RoomRequest{"HHHHHH"})), HasSubstr("no room has that code"));
  EXPECT_EQ(with_rooms.rooms.status().peak_players, 0U);
  RoomServer without({}, 0);
  EXPECT_THAT(refusal_of(without.enter("Ada", RoomRequest{"HHHHHH"})), HasSubstr("it has no rooms"));
  EXPECT_THAT(refusal_of(without.make("Bo")), HasSubstr("it has no rooms"));
  EXPECT_EQ(without.rooms.status().peak_players, 0U);
}

TEST(Rooms, OnlyTheOwnerChoosesLevelsCupsAndBots) {
  RoomServer sim;
  const TestClient& ada = sim.enter("Ada", RoomRequest{.opens_in_lobby = true});
  const TestClient& bo = sim.follow("Bo", ada);
  const Round& round = bo.session->match_state().round;
  sim.order(bo, RoomSettings{});
  sim.order(bo, ChooseLevels{{"dash"}});
  sim.order(bo, Browsing{"Mine"});
  EXPECT_THAT(bo.session->chat(), line_with("Only a room's owner"));
  EXPECT_TRUE(round.in_lobby);
  EXPECT_EQ(round.mode, ModeId::coop);
  EXPECT_EQ(bo.session->match_state().browsing.title, "");

  sim.order(ada, Browsing{"Dash"});
  EXPECT_EQ(bo.session->match_state().browsing.title, "Dash");
  sim.order(ada, ChooseLevels{{"Dash"}, ModeId::race, 12});
  sim.order(ada, RoomSettings{.bots = 2});
  EXPECT_FALSE(round.in_lobby);
  EXPECT_EQ(round.mode, ModeId::race);
  EXPECT_EQ(round.cup_target, 12);
  EXPECT_EQ(names_seen_by(bo).size(), 4U);
  EXPECT_EQ(bo.session->room()->level, "dash");
  EXPECT_EQ(sim.host.stage().mode, ModeId::coop);
}

TEST(Rooms, AnOwnerReachesNoFileAddressOrOtherRoom) {
  RoomServer sim(
      {.load_level = [](const std::string&) -> LevelPtr { throw std::logic_error("it read a file"); }});
  const TestClient& ada = sim.make("Ada", "198.51.100.7");
  sim.make("Cy");
  for (const char* line : {"/level /etc/passwd", "/mode race", "/status", "/rooms", "/close 2", "/kick Cy"})
    sim.say(ada, line);
  const auto& chat = ada.session->chat();
  EXPECT_THAT(chat,
              testing::AllOf(line_with("it has the shipped levels, yard"),
                             line_with("yard.txt cannot be played"), line_with("#0 Ada"),
                             line_with("no command \"rooms\""), line_with("No player is called \"Cy\"")));
  for (const char* secret : {"it read a file", "/secret", "198.51.100.7", " key "})
    EXPECT_THAT(chat, Not(line_with(secret)));
  EXPECT_EQ(sim.rooms.status().rooms, 2U);
}

TEST(Rooms, AnOwnersKickAndBanStayInTheRoom) {
  RoomServer sim;
  const TestClient& ada = sim.make("Ada");
  const TestClient& kicked = sim.follow("Bo", ada, "2001:db8::1");
  sim.say(kicked, "/kick Ada");
  sim.say(ada, "/kick Bo");
  EXPECT_EQ(kicked.session->failure().value().kind, Failure::Kind::kicked);
  EXPECT_EQ(refusal_of(sim.follow("Bo", ada, "2001:db8::1")), "");
  sim.say(ada, "/ban Bo");
  EXPECT_THAT(refusal_of(sim.follow("Bo", ada, "2001:db8::2")), HasSubstr("banned you from that room"));
  EXPECT_EQ(refusal_of(sim.make("Bo", "2001:db8::1")), "");
  EXPECT_THAT(sim.records.bans(), testing::IsEmpty());
}

TEST(Rooms, OwnershipPassesOnWithTheSettingsAndComesBackAfterADrop) {
  RoomServer sim;
  const TestClient& ada = sim.make("Ada");
  const TestClient& bo = sim.follow("Bo", ada);
  const TestClient& cy = sim.follow("Cy", ada);
  const std::string code = ada.session->room()->code;
  sim.order(ada, RoomSettings{.is_listed = true, .assists = {80}});
  sim.network.set_faults(ada.address, {.cut = true});
  ASSERT_TRUE(sim.run_until([&] { return bo.session->owns_room(); }));
  sim.network.set_faults(ada.address, {});
  ASSERT_TRUE(sim.run_until([&] { return !bo.session->owns_room(); }));
  ASSERT_TRUE(sim.settle());
  EXPECT_TRUE(ada.session->owns_room());
  EXPECT_EQ(ada.session->room()->code, code);
  EXPECT_EQ(sim.rooms.status().peak_rooms, 1U);

  ada.session->leave();
  sim.run(300ms);
  EXPECT_TRUE(bo.session->owns_room());
  EXPECT_FALSE(cy.session->owns_room());
  EXPECT_EQ(bo.session->room()->settings, (RoomSettings{.is_listed = true, .assists = {80}}));
  EXPECT_THAT(cy.session->chat(), line_with("Bo now owns the room"));
}

TEST(Rooms, AnEmptyOneEndsAfterTheReconnectionWindow) {
  RoomServer sim;
  const TestClient& ada = sim.make("Ada");
  ada.session->leave();
  sim.run(limits::seat_hold - 2s);
  const TestClient& bo = sim.follow("Bo", ada);
  EXPECT_TRUE(bo.session->owns_room());
  const Totals before = sim.rooms.status().totals;
  bo.session->leave();
  sim.run(limits::seat_hold + 1s);
  EXPECT_THAT(refusal_of(sim.follow("Cy", ada)), HasSubstr("no room has that code"));
  EXPECT_EQ(sim.rooms.status().rooms, 0U);
  EXPECT_GE(sim.rooms.status().totals.bytes_sent, before.bytes_sent);  // counters never fall
}

TEST(Rooms, GuessingIsLimitedForAWholeIpv6NetworkAndARightCodeIsNoGuess) {
  RoomServer sim;
  const TestClient& ada = sim.make("Ada");
  for (int count = 0; count < 8; ++count) EXPECT_EQ(refusal_of(sim.follow("Bo", ada, "2001:db8::1")), "");
  const RoomRequest right{ada.session->room()->code};
  sim.enter("Cy", right, "2001:db8::1", {.token = {7}});
  for (int guess = 0; guess < 5; ++guess) {
    EXPECT_THAT(refusal_of(sim.enter("Eve", RoomRequest{"HHHHHH"}, fmt::format("2001:db8::e:{}", guess))),
                HasSubstr("no room has that code"));
  }
  EXPECT_THAT(refusal_of(sim.enter("Eve", right, "2001:db8::f")), HasSubstr("too many wrong codes"));
  EXPECT_EQ(refusal_of(sim.enter("Cy", right, "2001:db8::1", {.token = {7}})), "");
  EXPECT_EQ(refusal_of(sim.enter("Di", right, "2001:db8:0:1::1")), "");
  sim.run(10s);
  EXPECT_EQ(refusal_of(sim.enter("Eve", right, "2001:db8::f")), "");
}

TEST(Rooms, MakingThemIsLimitedByAddressExceptOnLoopbackAndByTheServer) {
  RoomServer sim({}, 12);
  for (int count = 0; count < 3; ++count) EXPECT_EQ(refusal_of(sim.make("Ada", "198.51.100.7")), "");
  EXPECT_THAT(refusal_of(sim.make("Ada", "198.51.100.7")), HasSubstr("too many rooms have been made"));
  for (int count = 0; count < 9; ++count)
    EXPECT_EQ(refusal_of(sim.make("Bo", count < 5 ? "127.0.0.1" : "::1")), "");
  EXPECT_THAT(refusal_of(sim.make("Cy", "127.0.0.1")), HasSubstr("limit of 12 rooms"));
}

TEST(Rooms, SeatsAddressesThePasswordAndBansCountForTheWholeServer) {
  RoomServer sim(
      {.password = "sesame", .max_players = 4, .max_per_address = [](const std::string&) { return 2; }});
  const auto make = [&](const std::string& address) -> TestClient& {
    return sim.enter("Ada", RoomRequest{}, address, {.password = "sesame"});
  };
  EXPECT_THAT(refusal_of(sim.make("Eve")), HasSubstr("needs a password"));
  sim.order(make("2001:db8::1"), RoomSettings{.bots = 9});
  EXPECT_EQ(sim.rooms.status().totals.bots, 3U);
  make("2001:db8::2");
  EXPECT_EQ(sim.rooms.status().totals.bots, 2U);
  EXPECT_THAT(refusal_of(make("2001:db8::3")), HasSubstr("no more connections from your address"));
  make("198.51.100.7");
  sim.enter("Bo", std::nullopt, {}, {.password = "sesame"});
  EXPECT_THAT(refusal_of(make("198.51.100.8")), HasSubstr("4 of 4 players"));
  EXPECT_EQ(sim.rooms.status().peak_players, 4U);
  EXPECT_EQ(sim.rooms.status().peak_rooms, 3U);  // a refused maker leaves no room behind

  EXPECT_EQ(sim.command("room 2 ban Ada"), "Banned Ada.");
  EXPECT_THAT(refusal_of(make("2001:db8::ffff")), HasSubstr("banned"));
  EXPECT_EQ(sim.command("unban 2001:db8::2"), "Unbanned 2001:db8::2.");
  sim.run(30s);  // that network has made its three rooms
  EXPECT_EQ(refusal_of(make("2001:db8::ffff")), "");
}

TEST(Rooms, APrivateCodeIsInNoListOrLog) {
  std::string log;
  RoomServer sim({.log = [&](const std::string& line) { log += line + '\n'; }});
  const std::string hidden = sim.make("Ada").session->room()->code;
  const std::string listed = sim.enter("Bo", RoomRequest{.is_listed = true}).session->room()->code;
  RoomSearch search({.connector = [&] { return sim.network.connect("searcher"); }});
  ASSERT_TRUE(sim.run_until([&] { return search.update(sim.now), search.list().has_value(); }));
  ASSERT_EQ(search.list()->rooms.size(), 1U);
  EXPECT_EQ(search.list()->rooms[0], (ListedRoom{listed, "Bo", sim.host.stage().level->title, "Co-op", 1}));
  EXPECT_EQ(sim.rooms.status().listed, search.list()->rooms);
  EXPECT_THAT(sim.command("rooms"), testing::AllOf(HasSubstr("room 1 (private): owned by Ada"),
                                                   HasSubstr(listed), Not(HasSubstr(hidden))));
  EXPECT_THAT(log, testing::AllOf(HasSubstr("room 1: Ada joined"), Not(HasSubstr(hidden))));
}

TEST(Rooms, TheConsoleAndAdminsReachEveryRoom) {
  RoomServer sim({.admins = {Digest{}}});  // the key of every client here
  const TestClient& ada = sim.make("Ada");
  const TestClient& bo = sim.make("Bo");
  sim.command("say Back in five");
  sim.say(ada, "/room 2 level dash");
  sim.say(ada, "/room 1 room 1");
  EXPECT_THAT(bo.session->chat(), line_with("Back in five"));
  EXPECT_EQ(bo.session->match_state().round.title, sim.host_of(bo).stage().level->title);
  EXPECT_EQ(sim.host_of(bo).stage().name(), "dash");
  EXPECT_THAT(ada.session->chat(), line_with("#0 Ada: guest1"));
  EXPECT_THAT(sim.command("room 9"), HasSubstr("There is no room"));
  sim.say(ada, "/close " + ada.session->room()->code);
  EXPECT_THAT(refusal_of(ada), HasSubstr("an admin closed the room"));
  EXPECT_EQ(refusal_of(bo), "");
}

TEST(Rooms, AFaultStaysInItsRoom) {
  RoomServer sim;
  const TestClient& ada = sim.make("Ada");
  const TestClient& bo = sim.make("Bo");
  ASSERT_TRUE(sim.settle());
  const std::uint32_t round = bo.session->match_state().round.number;
  const_cast<World&>(sim.host_of(ada).world()).slots.at(0).player.score.deaths = -1;
  sim.expected_faults = 1;
  sim.run(1s);
  EXPECT_EQ(ada.session->state(), SessionState::ended);
  EXPECT_EQ(bo.session->frame().value().match->round.number, round);
}

// A room runs its ticks in pairs, as does a server that has only its main room.
TEST(Rooms, TicksInPairsCostNoCorrectionsOrDelay) {
  for (const LinkFaults& link : {LinkFaults{}, LinkFaults{.delay = 20ms, .jitter = 8ms}, bad_link}) {
    std::array<std::uint64_t, 2> corrections{};
    std::array<double, 2> lead_ticks{};
    constexpr int clients = 24;
    for (int i = 0; i < clients; ++i) {
      const bool in_room = i % 2 == 1;
      RoomServer sim;
      sim.run(i * 17ms);
      TestClient& client = sim.join(1, link, {.room = in_room ? std::optional(RoomRequest{}) : std::nullopt});
      client.next_frame += i / 2 * 1400us;
      client.wander(i / 2);
      sim.run(60s);
      corrections[in_room] += client.session->report().corrections;
      lead_ticks[in_room] += client.session->frame().value().link.lead_ticks / (clients / 2.0);
    }
    EXPECT_LE(corrections[1], corrections[0]);
    EXPECT_LE(lead_ticks[1], lead_ticks[0] + 1);
  }
}

TEST(Rooms, PlayTheSameOnSeveralThreads) {
  const auto play = [](decltype(RoomsConfig::for_each) for_each) {
    SimulatedMatch sim(playing({"#S o  G#", "########"}, ModeId::race), 1,
                       {.max_rooms = 4, .for_each = std::move(for_each)});
    for (int i = 0; i < 4; ++i) sim.join(1, bad_link, {.room = RoomRequest{}}).hold(key::right);
    sim.run(1s);
    for (const TestClient& client : sim.clients) client.session->order(RoomSettings{.bots = 1});
    sim.run(30s);
    EXPECT_THAT(sim.records.best(sim.host.stage().bundle->hash, ModeId::race, 9), Not(testing::IsEmpty()));
    std::vector<World> worlds;
    for (const TestClient& client : sim.clients) worlds.push_back(sim.host_of(client).world());
    return worlds;
  };
  const auto on_threads = [](std::size_t count, const std::function<void(std::size_t)>& job) {
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (std::size_t index = 0; index < count; ++index) threads.emplace_back(job, index);
  };
  EXPECT_TRUE(play({}) == play(on_threads));
}

TEST(Rooms, HalfOfThemSendSnapshotsOnEachTick) {
  RoomServer sim({}, 6);
  for (int count = 0; count < 6; ++count) sim.make("Ada");
  sim.run(5s);
  const auto datagrams = [&] {
    std::uint64_t count = 0;
    for (const TestClient& client : sim.clients) count += sim.network.sent_to(client.address).datagrams;
    return count;
  };
  for (int tick = 0; tick < 4; ++tick) {
    const std::uint64_t before = datagrams();
    sim.run(1us);
    EXPECT_EQ(datagrams() - before, 3U);
  }
}

}  // namespace
}  // namespace sidelong
