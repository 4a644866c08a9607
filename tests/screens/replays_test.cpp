#include "client/screens/menus/screens.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void finish_the_sprint(UiDriver& sitting) {
  sitting.hold("D");
  ASSERT_TRUE(sitting.comes_to_show("Rematch"));
  sitting.hold("D", false);
  sitting.run(40);
}

TEST(Replays, ARematchIsRacedAgainstTheGhostOfTheBestRun) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 1);
  EXPECT_EQ(sitting.frame().players.size(), 1);
  finish_the_sprint(sitting);
  EXPECT_TRUE(sitting.shows("A new best!"));
  sitting.keys({"Return"});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.is_playing(); }));
  EXPECT_EQ(std::ranges::count(sitting.frame().players, true, &FramePlayer::best_run), 1);
  EXPECT_FALSE(sitting.shows("1st"));

  sitting.keys({"Escape"});
  sitting.click("Choose a level");
  EXPECT_THAT(sitting.screen(),
              testing::AllOf(HasSubstr("Sprint · yours"), HasSubstr("Best times 1 Sky 0:0")));
}

TEST(Replays, AReplayCanBePausedSoughtAndSpedUp) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 2);
  sitting.run(600);
  sitting.keys({"Escape"});
  sitting.click("Leave the game");
  sitting.click("Replays");
  sitting.click("Sprint");
  EXPECT_EQ(sitting.platform.listeners.size(), 2);
  sitting.keys({"Right", "Right", "Space"});
  const std::string paused = sitting.screen();
  EXPECT_THAT(paused, HasSubstr("0:07."));
  sitting.run(60);
  EXPECT_EQ(sitting.screen(), paused);
  sitting.keys({"Up", "Space"});
  sitting.run(30);
  EXPECT_THAT(sitting.screen(), testing::AllOf(HasSubstr("2×"), HasSubstr("0:08.")));

  const PlayerId second = sitting.platform.listeners[1];
  sitting.keys({"Escape", "Down", "Return"});
  EXPECT_THAT(sitting.platform.listeners, ElementsAre(second));
}

TEST(Replays, AReplayFollowsByNameSomebodyWhoCameLateAndLeftEarly) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 1);
  sitting.keys({"Up", "Up"});
  sitting.run(60);
  const PlayerId amber = sitting.platform.listeners.at(1);
  sitting.keys({"Escape", "Down", "Right"});
  sitting.click("Give up Amber's seat");
  sitting.run(60);
  sitting.keys({"Escape"});
  sitting.click("Leave the game");
  const std::filesystem::path replay = sitting.stack.library().list().at(0).file;
  EXPECT_THROW(watch_screen(sitting.stack, replay, 0, {"Mint"}), Error);
  sitting.stack.push(watch_screen(sitting.stack, replay, 0, {"Amber"}));
  EXPECT_TRUE(sitting.run_until([&] { return sitting.platform.listeners == std::vector{amber}; }));
}

TEST(Replays, AutoplaySetsNoRecordAndLeavesNoGhost) {
  UiDriver sitting;
  sitting.stack.launch_options().autoplay = true;
  sitting.play("sprint.tmx", sprint_map(), 1);
  ASSERT_TRUE(sitting.comes_to_show("Rematch"));
  ASSERT_NE(sitting.frame().players[0].score.finish_tick, never);
  EXPECT_THAT(sitting.screen(), HasSubstr("Best times None yet"));
  sitting.stack.close();
  EXPECT_THAT(sitting.stack.library().list(), ElementsAre(testing::Field(&StoredReplay::is_best_run, false)));
}

}  // namespace
}  // namespace sidelong
