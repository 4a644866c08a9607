#include "client/screens/lobby/cup_levels.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

TEST(Cup, ItsLevelsTakeTurnsByModeAndNoneIsForATeam) {
  const LevelLibrary library = shipped_library();
  const std::vector<CardPtr> cards = draw_cup_levels(library, 6, 1);
  ASSERT_EQ(std::set(cards.begin(), cards.end()).size(), 6);
  for (std::size_t index = 1; index < cards.size(); ++index) {
    EXPECT_NE(cards[index]->modes.front(), cards[index - 1]->modes.front());
    EXPECT_FALSE(mode_of(cards[index]->modes.front()).is_team);
  }
  EXPECT_NE(cards, draw_cup_levels(library, 6, 2));
}

// Both vote for the first option of any results, and then run to the goal, the winner with a start.
void race_won_by(UiDriver& driver, const Control& winner, const Control& loser, std::string_view then_shows) {
  driver.keys({"Return"});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  driver.hold(winner);
  driver.run(10);
  driver.hold(loser);
  ASSERT_TRUE(driver.comes_to_show(then_shows));
  driver.hold(winner, false);
  driver.hold(loser, false);
  driver.run(40);
}

TEST(Cup, RoundsGoOnWithCatchUpUntilOneLeadsWithTheTargetAndEndOnAPodium) {
  UiDriver driver;
  driver.ship("sprint.tmx", sprint_map());
  driver.stack.levels().sections = {{"Races", false, driver.stack.levels().sections.front().cards}};
  driver.play("other.tmx", journey_map(), 2);
  driver.keys({"Escape"});
  driver.click("Choose a level");
  driver.click("Cup");
  driver.keys({"Return", "Down", "Right", "Up"});
  race_won_by(driver, "D", "Right", "Cup · first to 20 Sky 4 Amber 3 Next round");
  race_won_by(driver, "D", "Right", "Sky 8 Amber 6");
  race_won_by(driver, "D", "Right", "Sky 12 Amber 9");
  race_won_by(driver, "Right", "D", "Sky 15 Amber 15");
  race_won_by(driver, "Right", "D", "Amber 19 Sky 18");
  race_won_by(driver, "D", "Right", "tied, so it goes on Sky 22 Amber 22");
  race_won_by(driver, "Right", "D", "Amber wins the cup!");
  EXPECT_THAT(driver.screen(), testing::HasSubstr("1st Amber 26 points 2nd Sky 25 points"));
  EXPECT_TRUE(driver.shows("Another cup"));
  race_won_by(driver, "D", "Right", "Sky 4 Amber 3");
}

}  // namespace
}  // namespace sidelong
