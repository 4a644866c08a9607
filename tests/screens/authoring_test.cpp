#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

void click_right_of_the_player(UiDriver& driver) {
  driver.stack.controls().on_press({.kind = Press::Kind::click, .pointer = {280, 200}});
  driver.run(30);
}

bool comes_to_play(UiDriver& driver, std::string_view title) {
  return driver.run_until([&] { return driver.is_playing() && driver.frame().level->title == title; });
}

TEST(Authoring, AClickInYourOwnLevelMovesYouAndSetsNoRecord) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  EXPECT_TRUE(driver.shows("Click anywhere to go there"));
  const double x = driver.stack.view().point_in_world({280, 200}).value().position.x;
  ASSERT_GT(x, 6);
  click_right_of_the_player(driver);
  EXPECT_NEAR(driver.frame().players[0].position.x, x, 0.3);
  EXPECT_TRUE(driver.shows("Practice: this round sets no record"));
  driver.hold("D");
  ASSERT_TRUE(driver.comes_to_show("Rematch"));
  EXPECT_TRUE(driver.shows("Best times None yet"));
}

TEST(Authoring, AClickInAShippedLevelDoesNothing) {
  UiDriver driver;
  start_own_game(driver.stack, {.levels = {"last-light"}}, {.players = 1});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  const double x = driver.frame().players[0].position.x;
  click_right_of_the_player(driver);
  EXPECT_EQ(driver.frame().players[0].position.x, x);
  EXPECT_FALSE(driver.frame().match->round.is_practice);
}

TEST(Authoring, ADroppedMapIsPlayedFromTheTitleOrAMenuAndABadOneChangesNothing) {
  UiDriver driver;
  open_map(driver.stack, driver.folder.write("sprint.tmx", sprint_map()));
  ASSERT_TRUE(comes_to_play(driver, "Sprint"));
  open_map(driver.stack, driver.folder.write("broken.txt", "Width 5\nHeight 2\n2 0 0\n"));
  EXPECT_TRUE(driver.comes_to_show("broken.txt"));
  EXPECT_TRUE(comes_to_play(driver, "Sprint"));
  driver.keys({"Escape"});
  open_map(driver.stack, driver.folder.write("yard.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1"));
  EXPECT_TRUE(comes_to_play(driver, "Yard"));
  EXPECT_FALSE(driver.shows("Paused"));
}

TEST(Authoring, AMapDroppedOnTheLobbyStartsWhenAllAreReady) {
  UiDriver driver;
  driver.click("Play");
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  open_map(driver.stack, driver.folder.write("sprint.tmx", sprint_map()));
  driver.run(30);
  driver.keys({"Space", "Space"});
  EXPECT_TRUE(comes_to_play(driver, "Sprint"));
}

TEST(Authoring, ThePickerOpensAMapFromAnyFolder) {
  UiDriver driver;
  driver.folder.write("elsewhere/deeper/yard.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1");
  driver.play("sprint.tmx", sprint_map(), 1);
  driver.keys({"Escape"});
  driver.click("Choose a level");
  driver.keys({"O"});
  driver.click("Type or paste a path");
  driver.type(driver.folder.path() / "elsewhere");
  driver.keys({"Return"});
  driver.click("deeper");
  driver.click("yard.txt");
  EXPECT_TRUE(comes_to_play(driver, "Yard"));
}

}  // namespace
}  // namespace sidelong
