#include <vector>

#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

// Taps the keys about three times a second.
void mash(UiDriver& driver, const std::vector<Control>& keys, int seconds) {
  for (int tap = 0; tap < 3 * seconds; ++tap) {
    driver.keys(keys);
    driver.run(18);
  }
}

int votes_cast(const UiDriver& driver) {
  int votes = 0;
  for (const Results::Option& option : driver.frame().match->results.value().ballot) votes += option.votes;
  return votes;
}

TEST(Mashing, JumpsAtTheEndOfARushDoNotVoteUntilThePlayerHasPaused) {
  UiDriver driver;
  start_own_game(driver.stack,
                 {.levels = {driver.folder.write("yard.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1")},
                  .mode = ModeId::rush},
                 {.players = 2});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  driver.run(driver.frame().match->ends_at - static_cast<int>(driver.frame().tick) - ticks_per_second);
  mash(driver, {"Space", "Up"}, 5);
  ASSERT_TRUE(driver.shows("Rematch"));
  EXPECT_EQ(votes_cast(driver), 0);
  EXPECT_TRUE(driver.shows("Let go of the buttons"));

  mash(driver, {"Up"}, 1);
  driver.keys({"Space", "Up"});
  driver.run(5);
  EXPECT_EQ(votes_cast(driver), 1);
  driver.run(ticks_per_second);
  EXPECT_FALSE(driver.shows("Let go of the buttons"));
  driver.keys({"Up"});
  EXPECT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
}

TEST(Mashing, ASpaceInAFriendsNameDoesNotVote) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  driver.hold("D");
  ASSERT_TRUE(driver.comes_to_show("Rematch"));
  driver.hold("D", false);
  driver.run(2 * ticks_per_second);
  driver.keys({"Up", "Down", "Space"});
  driver.run(5);
  ASSERT_TRUE(driver.shows("Rematch"));
  EXPECT_EQ(votes_cast(driver), 0);
}

TEST(Mashing, ReadyDoesNotAlsoPickTheLevel) {
  UiDriver driver;
  driver.skip_the_tutorial();
  driver.click("Play");
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  mash(driver, {"Space"}, 5);
  ASSERT_TRUE(driver.shows("Choose a level"));
  driver.run(ticks_per_second);
  driver.keys({"Space", "Space"});
  EXPECT_FALSE(driver.shows("Choose a level"));
}

TEST(Mashing, JumpsDoNotResumeThePauseForALostPad) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 2);
  driver.keys({"A"});
  driver.plug_in(7);
  driver.buttons(7, {"a"});
  driver.run(2 * ticks_per_second);
  driver.stack.controls().on_pad({PadEvent::Kind::detached, 7}, {});
  driver.run(10);
  mash(driver, {"Space"}, 3);
  EXPECT_TRUE(driver.shows("Paused"));
}

}  // namespace
}  // namespace sidelong
