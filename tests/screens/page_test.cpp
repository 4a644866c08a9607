#include "client/screens/menus/link.hpp"
#include "client/screens/play/start.hpp"
#include "server/http/http.hpp"
#include "server/run/server.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

void host_on(UiDriver& host, std::uint16_t port) {
  start_own_game(
      host.stack,
      {.hosting = Hosting{{"127.0.0.1", port}}, .levels = {host.folder.write("sprint.tmx", sprint_map())}},
      {});
}

void give_page(UiDriver& host) {
  host.platform.web = {.folder =
                           std::filesystem::path(host.folder.write("web/index.html", "page")).parent_path()};
}

TEST(Link, AHostsLobbyShowsAndCopiesIt) {
  UiDriver host(UiDriver::Clock::real);
  give_page(host);
  host_on(host, 0);
  const Address address = *host.stack.game()->server()->address();
  const std::string link = fmt::format("http://{}/", to_string(address));
  ASSERT_TRUE(host.comes_to_show("Friends open " + link));
  EXPECT_EQ(*http_request(address, {.path = "/"}, std::chrono::minutes(1)).value().body, "page");
  host.keys({"C"});
  EXPECT_EQ(host.platform.clipboard, link);
  EXPECT_TRUE(host.shows("Copied"));
}

TEST(Link, AHostWithoutThePageIsToldHowToGetIt) {
  UiDriver host(UiDriver::Clock::real);
  host.platform.web = {.folder = host.folder.path() / "web"};
  host_on(host, 0);
  EXPECT_TRUE(host.comes_to_show("build the page with scripts/web"));
  EXPECT_TRUE(host.shows("Friends join at"));
}

TEST(Link, ATcpPortThatIsTakenDoesNotStopAHostWhoNeverAskedForThePage) {
  const HttpServer other({*parse_ip("127.0.0.1")});
  UiDriver host(UiDriver::Clock::real);
  give_page(host);
  host_on(host, other.port());
  EXPECT_TRUE(host.comes_to_show("Friends join at"));
  EXPECT_THAT(host.platform.warnings, testing::ElementsAre(HasSubstr("in use")));
}

struct InAPage : testing::Test {
  InAPage() {
    ServerConfig config{.host = {.page = "https://example.org/play/"},
                        .listening = Listening{"127.0.0.1", 0},
                        .folders = user_folders(folder.path()),
                        .max_rooms = 2};
    config.playlist = load_playlist({{folder.write("sprint.tmx", sprint_map())}}, {});
    player.platform.loaded_from = {server.emplace(std::move(config)).address(), "http://here/", true};
  }

  ScratchFolder folder;
  std::optional<Server> server;
  UiDriver player{UiDriver::Clock::real};
};

TEST_F(InAPage, TheMenusOfferOnlyWhatAPageCanDo) {
  player.run();
  EXPECT_FALSE(player.shows("Host") || player.shows("Quit"));
  player.click("Join");
  EXPECT_FALSE(player.shows("Type an address"));
  player.click("This server's game");
  ASSERT_TRUE(player.comes_to_show("Friends open http://here/"));
  player.click("Make a private room");
  ASSERT_TRUE(player.comes_to_show("friends open http://here/#"));
}

TEST_F(InAPage, ADesktopClientInARoomShowsTheServersLink) {
  player.platform.loaded_from.reset();
  start_joining(player.stack, {server->address(), RoomRequest{}}, {});
  ASSERT_TRUE(player.comes_to_show("Copy link"));
  player.click("Copy link");
  EXPECT_EQ(player.platform.clipboard,
            "https://example.org/play/#" + player.stack.game()->session().room()->code);
}

TEST_F(InAPage, TheQueryHasTheFlagsOfTheSameNames) {
  follow_link(player.stack, {{{"local", ""},
                              {"players", "2"},
                              {"name", " Ada"},
                              {"name", "Bo"},
                              {"level", "foothills"},
                              {"mode", "Rush"}}});
  ASSERT_TRUE(player.run_until([&] { return player.is_playing(); }));
  EXPECT_TRUE(player.stack.game()->is_local());
  EXPECT_EQ(player.frame().match->round.mode, ModeId::rush);
  EXPECT_EQ(player.stack.game()->session().member_in(0)->choice.name, "Ada");
  EXPECT_EQ(player.stack.game()->session().member_in(1)->choice.name, "Bo");
}

TEST_F(InAPage, AWrongLinkGetsItsCause) {
  const std::vector<std::pair<LinkRequest, const char*>> links{
      {{{{"players", "9"}}}, "In the link, players"},
      {{{{"local", ""}, {"level", "nowhere"}}}, "No such file or level"},
      {{.code = "<b>"}, "is not a room's code"}};
  for (const auto& [link, words] : links) {
    follow_link(player.stack, link);
    EXPECT_TRUE(player.comes_to_show(words));
    player.click("Back");
  }
}

TEST_F(InAPage, APhonesKeyboardEditsTheWholeField) {
  follow_link(player.stack, {{{"local", ""}, {"level", "foothills"}}});
  ASSERT_TRUE(player.comes_to_show("Press to join"));
  player.keys({"Space", "S"});
  for (const auto& [typed, shown] :
       {std::pair{"Čeň ", "Čeň  "}, {"Čeň\n李 is far too long a name", "Čeň 李 is far too "}}) {
    player.platform.edited = typed;
    player.run(2);
    EXPECT_THAT(player.screen(), HasSubstr(shown));
  }
}

}  // namespace
}  // namespace sidelong
