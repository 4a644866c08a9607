#include "client/screens/menus/screens.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void finish_the_sprint(UiDriver& driver) {
  driver.hold("D");
  ASSERT_TRUE(driver.comes_to_show("Rematch"));
  driver.hold("D", false);
  driver.run(40);
}

TEST(Replays, ARematchIsRacedAgainstTheGhostOfTheBestRun) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  EXPECT_EQ(driver.frame().players.size(), 1);
  finish_the_sprint(driver);
  EXPECT_TRUE(driver.shows("A new best!"));
  driver.keys({"Return"});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  EXPECT_EQ(std::ranges::count(driver.frame().players, true, &FramePlayer::best_run), 1);
  EXPECT_FALSE(driver.shows("1st"));

  driver.keys({"Escape"});
  driver.click("Choose a level");
  EXPECT_THAT(driver.screen(),
              testing::AllOf(HasSubstr("Sprint First to the goal"), HasSubstr("Best times 1 Sky 0:0")));
}

TEST(Replays, AReplayCanBePausedSoughtAndSpedUp) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 2);
  driver.run(600);
  driver.keys({"Escape"});
  driver.click("Leave the game");
  driver.click("Replays");
  driver.click("Sprint");
  EXPECT_EQ(driver.platform.listeners.size(), 2);
  driver.keys({"Right", "Right", "Space"});
  const std::string paused = driver.screen();
  EXPECT_THAT(paused, HasSubstr("0:07."));
  driver.run(60);
  EXPECT_EQ(driver.screen(), paused);
  driver.keys({"Up", "Space"});
  driver.run(30);
  EXPECT_THAT(driver.screen(), testing::AllOf(HasSubstr("2×"), HasSubstr("0:08.")));

  const PlayerId second = driver.platform.listeners[1];
  driver.keys({"Escape", "Down", "Return"});
  EXPECT_THAT(driver.platform.listeners, ElementsAre(second));
}

TEST(Replays, AReplayFollowsByNameSomebodyWhoCameLateAndLeftEarly) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  driver.keys({"Up", "Up"});
  driver.run(60);
  const PlayerId amber = driver.platform.listeners.at(1);
  driver.keys({"Escape", "Down", "Right"});
  driver.click("Give up Amber's seat");
  driver.run(60);
  driver.keys({"Escape"});
  driver.click("Leave the game");
  const std::filesystem::path replay = driver.stack.library().list().at(0).file;
  EXPECT_THROW(watch_screen(driver.stack, replay, 0, {"Mint"}), Error);
  driver.stack.push(watch_screen(driver.stack, replay, 0, {"Amber"}));
  EXPECT_TRUE(driver.run_until([&] { return driver.platform.listeners == std::vector{amber}; }));
}

TEST(Replays, TheListAndTheReplayNameTheWinnerOrSayThatTheRoundWasNotFinished) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 2);
  driver.hold("Right");
  driver.run(20);
  finish_the_sprint(driver);
  driver.hold("Right", false);
  driver.keys({"Return"});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  driver.keys({"Escape"});
  driver.click("Leave the game");
  driver.click("Replays");
  for (const auto& [row, ending] :
       {std::pair("Amber won", "Amber wins!"), {"Not finished", "The round was not finished"}}) {
    driver.click(row);
    driver.keys({"Right", "Right", "Right"});
    EXPECT_TRUE(driver.comes_to_show(ending));
    driver.keys({"Escape"});
    driver.click("Leave the replay");
  }
}

TEST(Replays, AutoplaySetsNoRecordAndLeavesNoGhost) {
  UiDriver driver;
  driver.stack.launch_options().autoplay = true;
  driver.play("sprint.tmx", sprint_map(), 1);
  ASSERT_TRUE(driver.comes_to_show("Rematch"));
  ASSERT_NE(driver.frame().players[0].score.finish_tick, never);
  EXPECT_THAT(driver.screen(), HasSubstr("Best times None yet"));
  driver.stack.close();
  EXPECT_THAT(driver.stack.library().list(), ElementsAre(testing::Field(&StoredReplay::is_best_run, false)));
}

}  // namespace
}  // namespace sidelong
