#include "client/screens/play/start.hpp"
#include "server/run/server.hpp"
#include "shared/base/text.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

struct InRooms : testing::Test {
  InRooms() {
    owner.alongside = &guest;
    guest.alongside = &owner;
    ServerConfig config{
        .listening = Listening{"127.0.0.1", 0}, .folders = user_folders(folder.path()), .max_rooms = 2};
    config.playlist = load_playlist({{folder.write("sprint.tmx", sprint_map())}}, {});
    address = to_string(server.emplace(std::move(config)).address());
  }

  void open_rooms(UiDriver& player) const {
    player.click("Join");
    player.click("Make or find a room");
    player.type(address);
    player.keys({"Return"});
  }

  static void take_a_seat(UiDriver& player) {
    ASSERT_TRUE(player.comes_to_show("Press to join"));
    player.keys({"Space", "Space"});
  }

  std::string code() const { return owner.stack.game()->session().room().value().code; }

  ScratchFolder folder;
  std::optional<Server> server;
  std::string address;
  UiDriver owner{UiDriver::Clock::real};
  UiDriver guest{UiDriver::Clock::real};
};

TEST_F(InRooms, TheOwnerStartsACupAndKicksAsAHostDoes) {
  open_rooms(owner);
  owner.click("Make a private room");
  ASSERT_TRUE(owner.comes_to_show("friends join at " + address + "/"));
  open_rooms(guest);
  ASSERT_TRUE(guest.comes_to_show("No room is listed yet"));
  guest.click("Type a code");
  guest.type(" " + lower_case(code()));
  guest.keys({"Return"});
  take_a_seat(guest);
  take_a_seat(owner);
  ASSERT_TRUE(owner.comes_to_show("Section"));
  EXPECT_FALSE(owner.shows("Yours"));
  owner.click("Cup");
  ASSERT_TRUE(guest.comes_to_show("The host is choosing A cup"));
  owner.click("Start the cup");
  ASSERT_TRUE(owner.run_until([&] { return guest.is_playing() && owner.is_playing(); }));
  EXPECT_EQ(guest.frame().match->round.cup_target, 12);

  const std::string name = guest.stack.game()->session().member_in(0)->choice.name;
  owner.keys({"Escape"});
  owner.click("Players and invitation");
  owner.click(name);
  owner.click("Kick");
  EXPECT_TRUE(guest.comes_to_show("You were kicked"));
}

TEST_F(InRooms, AListedRoomIsFoundAndItsGuestInheritsTheChoiceOfLevel) {
  open_rooms(owner);
  owner.click("Make a listed room");
  ASSERT_TRUE(owner.comes_to_show("Press to join"));
  open_rooms(guest);
  ASSERT_TRUE(guest.comes_to_show("In the lobby"));
  guest.click("In the lobby");
  take_a_seat(guest);
  ASSERT_TRUE(guest.comes_to_show("Waiting for the host"));
  owner.keys({"Escape"});
  ASSERT_TRUE(guest.comes_to_show("Section"));
  guest.keys({"Return", "Return"});
  ASSERT_TRUE(guest.run_until([&] { return guest.is_playing(); })) << guest.screen();
  EXPECT_EQ(guest.frame().mode().id, ModeId::journey);
}

TEST_F(InRooms, AWrongCodeInALinkIsExplained) {
  guest.click("Join");
  guest.click("Type an address");
  guest.type("http://" + address + "/#HHHHHH");
  guest.keys({"Return"});
  EXPECT_TRUE(guest.comes_to_show("no room has that code"));
}

}  // namespace
}  // namespace sidelong
