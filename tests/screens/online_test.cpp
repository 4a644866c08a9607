#include "client/screens/play/start.hpp"
#include "shared/keys/known_servers.hpp"
#include "shared/udp/connector.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

struct Online : testing::Test {
  void start_hosting(const std::string& password = "") {
    guest.alongside = &host;
    host.alongside = &guest;
    start_own_game(host.stack,
                   {.hosting = Hosting{{"127.0.0.1", 0}, "Den", password},
                    .levels = {host.folder.write("yard.txt",
                                                 "Width 9\nHeight 2\n2 0 0 0 0 0 0 0 4\n1 1 1 1 1 1 1 1 1")}},
                   {.players = 1});
    address = *host.stack.game()->server()->address();
    ASSERT_TRUE(host.run_until([&] { return host.is_playing(); }));
  }
  void join_by_typing(const std::string& text) {
    if (guest.shows("Replays")) guest.click("Join");
    guest.click("Type an address");
    guest.type(text);
    guest.keys({"Return"});
  }
  void take_a_seat() {
    ASSERT_TRUE(guest.comes_to_show("Press to join"));
    guest.keys({"Space", "Space"});
    ASSERT_TRUE(guest.run_until([&] { return guest.is_playing() && guest.frame().players.size() == 2; }));
  }

  UiDriver host{UiDriver::Clock::real};
  UiDriver guest{UiDriver::Clock::real};
  Address address;
};

TEST_F(Online, ATypedAddressOrNameJoinsAndIsRemembered) {
  start_hosting();
  for (const char* name : {"127.0.0.1", "localhost"}) {
    const std::string typed = fmt::format("{}:{}", name, address.port);
    join_by_typing(" " + typed + "\n");
    take_a_seat();
    guest.keys({"Escape"});
    guest.click("Leave the game");
    EXPECT_TRUE(guest.shows(typed + " Recent"));
  }
}

TEST_F(Online, AMistypedIpv6AddressIsRefusedInTheField) {
  join_by_typing("[::1:7440");
  EXPECT_TRUE(guest.shows("IPv6"));
  EXPECT_TRUE(guest.shows("The server's address"));
}

TEST_F(Online, APortInUseIsExplainedWithAWayBack) {
  start_hosting();
  guest.click("Host");
  guest.click("UDP port");
  guest.type(std::to_string(address.port));
  guest.keys({"Return"});
  guest.click("Start hosting");
  EXPECT_TRUE(guest.comes_to_show("in use"));
  guest.keys({"Escape"});
  EXPECT_TRUE(guest.shows("Host a game"));
}

TEST_F(Online, ALanServerIsListedAndAsksForItsPasswordUntilItIsRight) {
  start_hosting("open sesame");
  const ServerInfo card{protocol_version, 1, 1, 64, true, "Den", "Sprint", "Race"};
  guest.platform.servers = {{address, card, std::chrono::milliseconds(12)}};
  guest.click("Join");
  EXPECT_TRUE(guest.shows("Den Sprint · Race · password 1/64 12 ms"));
  guest.click("Den");
  guest.type("guess");
  EXPECT_FALSE(guest.shows("guess"));
  guest.keys({"Return"});
  ASSERT_TRUE(guest.comes_to_show("Wrong password"));
  guest.keys({"Return"});  // on "Type the password"
  guest.type("open sesame");
  guest.keys({"Return"});
  take_a_seat();
}

TEST_F(Online, JoiningFromTheCommandLineAsksForThePasswordUntilItIsRight) {
  start_hosting("open sesame");
  start_joining(guest.stack, {.address = address, .prompts_for_password = true},
                {.players = 1, .from_command_line = true});
  ASSERT_TRUE(guest.comes_to_show("needs a password"));
  guest.type("guess");
  guest.keys({"Return"});
  ASSERT_TRUE(guest.comes_to_show("Wrong password"));
  guest.type("open sesame");
  guest.keys({"Return"});
  ASSERT_TRUE(guest.run_until([&] { return guest.is_playing() && guest.frame().players.size() == 2; }));
  EXPECT_FALSE(guest.stack.has_quit());
  EXPECT_FALSE(guest.stack.failure());
}

TEST_F(Online, TheCommandLinesPasswordPromptFailsIfItIsLeftOpenOrCancelled) {
  start_hosting("open sesame");
  start_joining(guest.stack, {.address = address, .prompts_for_password = true}, {.from_command_line = true});
  ASSERT_TRUE(guest.comes_to_show("needs a password"));
  const std::string message =
      to_string(address) +
      " needs a password; ask its host for it (give it with --password-file F, or join from the menu)";
  EXPECT_FALSE(guest.stack.has_quit());
  EXPECT_EQ(guest.stack.failure(), message);
  guest.keys({"Escape"});
  EXPECT_TRUE(guest.stack.has_quit());
  EXPECT_EQ(guest.stack.failure(), message);
}

TEST_F(Online, AChangedKeyWarnsAndCanBeTrusted) {
  start_hosting();
  ASSERT_TRUE(KnownServers(guest.folders).trusts(address, make_identity().key));
  join_by_typing(to_string(address));
  ASSERT_TRUE(guest.comes_to_show("This server's key has changed"));
  guest.click("Trust the new key");
  take_a_seat();
}

TEST_F(Online, AGuestWhoIsReadyAtOnceSeesTheColourGivenAndWhomTheyWaitFor) {
  guest.alongside = &host;
  start_own_game(host.stack, {.hosting = Hosting{{"127.0.0.1", 0}}}, {});
  ASSERT_TRUE(host.comes_to_show("Press to join"));
  host.keys({"Space"});
  ASSERT_TRUE(host.run_until([&] { return host.stack.game()->session().member_in(0) != nullptr; }));
  start_joining(guest.stack, {*host.stack.game()->server()->address()}, {.players = 1});
  ASSERT_TRUE(guest.comes_to_show("Waiting for Sky…"));
  const Game& game = *guest.stack.game();
  ASSERT_TRUE(guest.run_until([&] { return game.session().member_in(0) != nullptr; }));
  guest.run();
  EXPECT_NE(game.seat(0)->colour, host.stack.game()->seat(0)->colour);
  EXPECT_EQ(game.seat(0)->colour, game.session().member_in(0)->choice.colour);
}

TEST_F(Online, AServerThatHasClosedCanBeTriedAgain) {
  start_hosting();
  join_by_typing(to_string(address));
  take_a_seat();
  host.stack.leave_game();
  ASSERT_TRUE(guest.comes_to_show("The server has closed"));
  guest.click("Try again");
  EXPECT_TRUE(guest.comes_to_show("No answer"));
}

TEST_F(Online, JumpingDoesNotDismissTheNewsThatTheServerHasClosed) {
  start_hosting();
  join_by_typing(to_string(address));
  take_a_seat();
  host.stack.leave_game();
  ASSERT_TRUE(guest.comes_to_show("The server has closed"));
  guest.keys({"Space"});
  EXPECT_TRUE(guest.shows("The server has closed"));
}

TEST_F(Online, AHostWithAGuestIsAskedBeforeLeavingOrQuitting) {
  start_hosting();
  join_by_typing(to_string(address));
  take_a_seat();
  ASSERT_TRUE(host.run_until([&] { return host.frame().players.size() == 2; }));
  host.keys({"Escape"});
  for (const char* way_out : {"Quit", "Leave the game"}) {
    host.click(way_out);
    ASSERT_TRUE(host.shows("your guest will be disconnected")) << way_out;
    host.keys({"Return"});  // on "Back"
    ASSERT_TRUE(host.stack.game() && !host.stack.has_quit());
  }
  host.click("Quit");
  host.click("End the game and quit");
  EXPECT_TRUE(host.stack.has_quit());
}

TEST_F(Online, AHostWhoBacksOutOfTheLobbyIsAskedFirst) {
  host.alongside = &guest;
  start_own_game(host.stack, {.hosting = Hosting{{"127.0.0.1", 0}}}, {});
  start_joining(guest.stack, {*host.stack.game()->server()->address()}, {});
  ASSERT_TRUE(host.run_until([&] { return host.shows("Press to join") && guest.shows("Press to join"); }));
  guest.keys({"Space"});
  ASSERT_TRUE(host.comes_to_show("Sky"));
  host.keys({"Escape"});
  host.click("End the game");
  EXPECT_EQ(host.stack.game(), nullptr);
  EXPECT_TRUE(guest.comes_to_show("The server has closed"));
}

TEST_F(Online, AHostWithOnlyBotsLeavesAtOnce) {
  start_hosting();
  host.stack.game()->server()->set_bots(1, Strength::easy);
  ASSERT_TRUE(host.run_until([&] { return host.stack.game()->session().match_state().members.size() == 2; }));
  host.keys({"Escape"});
  host.click("Leave the game");
  EXPECT_EQ(host.stack.game(), nullptr);
}

TEST_F(Online, ChatArrivesAndTheHostCanKick) {
  start_hosting();
  join_by_typing(to_string(address));
  take_a_seat();
  guest.keys({"T"});
  guest.type("привет {0}");
  guest.keys({"Return"});
  EXPECT_TRUE(host.comes_to_show("Amber привет {0}"));

  host.keys({"Escape"});
  host.click("Players and invitation");
  EXPECT_TRUE(host.shows(to_string(address)));
  host.click("online · 0 points · Kick…");
  host.click("Kick");
  EXPECT_TRUE(guest.comes_to_show("You were kicked"));
  guest.click("Back");
  EXPECT_TRUE(guest.shows("Join a game"));
}

TEST_F(Online, AGuestSeesWhatTheHostIsChoosingAndTheHostSeesChatMeanwhile) {
  start_hosting();
  join_by_typing(to_string(address));
  take_a_seat();
  host.keys({"Escape"});
  host.click("Choose a level");
  host.click("Rush");
  EXPECT_TRUE(guest.comes_to_show("The host is choosing Hopscotch Rush"));
  guest.stack.game()->session().say("not that one");
  EXPECT_TRUE(host.comes_to_show("Amber not that one"));
  EXPECT_TRUE(host.shows("Choose a level"));
  host.keys({"Escape"});
  EXPECT_TRUE(guest.run_until([&] { return !guest.shows("The host is choosing"); }));
}

TEST_F(Online, AGuestPlaysInTheLobbyAndKeepsTheProgressOfAJourney) {
  guest.alongside = &host;
  for (UiDriver* driver : {&host, &guest}) driver->ship("walk.tmx", journey_map());
  start_own_game(
      host.stack,
      {.hosting = Hosting{{"127.0.0.1", 0}}, .levels = {host.stack.levels().named("walk")->source}}, {});
  start_joining(guest.stack, {*host.stack.game()->server()->address()}, {.players = 1});
  ASSERT_TRUE(
      guest.run_until([&] { return guest.stack.game()->frame(false) && !guest.frame().players.empty(); }));
  const double start = guest.frame().players[0].position.x;
  guest.hold("D");
  ASSERT_TRUE(guest.run_until([&] { return guest.frame().players[0].position.x > start + 3; }));
  EXPECT_TRUE(guest.frame().match->round.in_lobby);
  host.keys({"Space", "Space", "Return"});
  host.hold("D");
  ASSERT_TRUE(guest.comes_to_show("You made it, together!"));
  for (const UiDriver* driver : {&host, &guest})
    EXPECT_TRUE(ProgressFile(driver->folders.data / "progress.toml").find("walk"));
}

TEST_F(Online, ASpectatorFollowsAnyPlayers) {
  start_hosting();
  host.stack.game()->server()->set_bots(2, Strength::easy);
  guest.click("Join");
  guest.click("Only watch");
  join_by_typing(to_string(address));
  ASSERT_TRUE(guest.run_until([&] { return guest.is_playing() && guest.frame().players.size() == 3; }));
  const std::vector<FramePlayer> players = guest.frame().players;
  guest.keys({"Right"});
  EXPECT_THAT(guest.platform.listeners, testing::ElementsAre(players[1].id));
  guest.keys({"Escape"});
  guest.click("Views");
  guest.click(players[0].name);
  EXPECT_THAT(guest.platform.listeners, testing::ElementsAre(players[1].id, players[0].id));
}

enum class LinkFault { none, cut, no_downloads };

struct FaultyLink : Transport {
  FaultyLink(std::unique_ptr<Transport> real, std::shared_ptr<LinkFault> its_fault)
      : inner(std::move(real)), fault(std::move(its_fault)) {}

  void poll(Time now, const Handler& handler) override {
    if (*fault != LinkFault::cut) {
      inner->poll(now, [&](const NetEvent& event) {
        if (*fault == LinkFault::none || event.channel != Channel::bulk) handler(event);
      });
    } else if (!std::exchange(has_told, true)) {
      handler({.kind = NetEvent::Kind::disconnected, .cause = CloseCause::lost});
    }
  }
  void send(PeerId peer, Channel channel, ByteSpan bytes) override { inner->send(peer, channel, bytes); }
  void flush() override { inner->flush(); }
  void close(PeerId peer, CloseCause cause) override { inner->close(peer, cause); }
  PeerInfo info(PeerId peer) const override { return inner->info(peer); }

  std::unique_ptr<Transport> inner;
  std::shared_ptr<LinkFault> fault;
  bool has_told = false;
};

std::shared_ptr<LinkFault> give_faulty_link(UiDriver& driver, LinkFault at_first) {
  auto fault = std::make_shared<LinkFault>(at_first);
  driver.platform.make_connector = [fault](const Address& server, const Identity& player) -> Connector {
    return [=] { return std::make_unique<FaultyLink>(connector_to(server, player)(), fault); };
  };
  return fault;
}

TEST_F(Online, ADownloadShowsItsProgressAndCanBeCancelled) {
  start_hosting();
  give_faulty_link(guest, LinkFault::no_downloads);
  join_by_typing(to_string(address));
  ASSERT_TRUE(guest.comes_to_show("Downloading the level Yard · 0% of 1 kB"));
  guest.click("Cancel");
  EXPECT_TRUE(guest.shows("Join a game"));
  EXPECT_TRUE(host.is_playing());
}

TEST_F(Online, ReconnectingIsShownAndPrintedOnce) {
  start_hosting();
  const auto fault = give_faulty_link(guest, LinkFault::none);
  join_by_typing(to_string(address));
  take_a_seat();
  *fault = LinkFault::cut;
  ASSERT_TRUE(guest.comes_to_show("Reconnecting"));
  guest.run(50);
  *fault = LinkFault::none;
  ASSERT_TRUE(guest.run_until([&] { return guest.is_playing() && !guest.shows("Reconnecting"); }));
  EXPECT_THAT(guest.platform.warnings, testing::ElementsAre(testing::HasSubstr("reconnecting")));
}

}  // namespace
}  // namespace sidelong
