#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

void get_ready(UiDriver& driver) {
  driver.click("Play");
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  driver.keys({"Space", "Space"});
}

TEST(Lobby, WhoeverRunsAboutCanPinAndStaysUntilTheyGoOn) {
  UiDriver driver;
  driver.skip_the_tutorial();
  get_ready(driver);
  ASSERT_TRUE(driver.comes_to_show("Hold Tab"));
  const double start = driver.frame().players.at(0).position.x;
  driver.hold("D");
  driver.run(20);
  driver.hold("D", false);
  driver.hold("Tab");
  driver.keys({"Left Shift", "G"});
  driver.run(4 * ticks_per_second);
  EXPECT_GT(driver.frame().players.at(0).position.x, start + 2);
  EXPECT_TRUE(driver.frame().players.at(0).flags & pose_flag::pinned);
  driver.keys({"Up", "Up"});
  EXPECT_TRUE(driver.run_until([&] { return driver.platform.listeners.size() == 2; }));
  EXPECT_FALSE(driver.shows("Choose a level"));
  driver.keys({"Return"});
  EXPECT_TRUE(driver.shows("Choose a level"));
}

TEST(Lobby, APadCanChangeItsColourAgainAndGoOnByTheMenu) {
  UiDriver driver;
  driver.skip_the_tutorial();
  driver.click("Play");
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  driver.plug_in(7);
  driver.buttons(7, {"a", "a", "dpleft", "start", "dpdown", "dpdown", "a"});
  ASSERT_TRUE(driver.shows("Player 1 · Gamepad"));
  driver.buttons(7, {"dpright", "a", "start", "a"});
  EXPECT_TRUE(driver.shows("Choose a level"));
  EXPECT_EQ(driver.stack.game()->seat(0)->colour, 1);
}

TEST(Lobby, OnlyAFirstRunLeadsToTheTutorial) {
  UiDriver driver;
  driver.ship("first-steps.tmx", journey_map());
  get_ready(driver);
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  EXPECT_EQ(driver.frame().level->title, "First steps");
  driver.keys({"Escape"});
  driver.click("Leave the game");
  get_ready(driver);
  EXPECT_TRUE(driver.comes_to_show("Choose a level"));
}

TEST(Lobby, OnlyTheTutorialShowsNoClock) {
  for (const bool is_tutorial : {true, false}) {
    UiDriver driver;
    if (is_tutorial) driver.ship("first-steps.tmx", journey_map());
    driver.play("first-steps.tmx", journey_map(), 2);
    EXPECT_EQ(driver.shows("0:00"), !is_tutorial) << driver.screen();
  }
}

TEST(Lobby, AFirstRunWithNoTutorialLeadsToThePicker) {
  UiDriver driver;
  std::erase_if(driver.stack.levels().sections,
                [](const LevelSection& section) { return section.title != "Races"; });
  get_ready(driver);
  EXPECT_TRUE(driver.comes_to_show("Choose a level"));
}

TEST(HowToPlay, NamesThePlayersOwnKeysAndEndsWhereItBegan) {
  UiDriver driver;
  rebind(driver.stack.settings().bindings, {Hardware::keyboard, 0, action_index(key::pin)}, "Z");
  driver.click("How to play");
  driver.keys({"Right"});
  EXPECT_TRUE(driver.shows("Keys 1 Z "));
  driver.keys({"Return", "Return"});
  EXPECT_TRUE(driver.shows("Keeper"));
  driver.keys({"Return"});
  EXPECT_TRUE(driver.shows("Replays"));
}

}  // namespace
}  // namespace sidelong
