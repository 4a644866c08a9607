#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

void walk_right_to(UiDriver& driver, double x) {
  driver.hold("D");
  EXPECT_TRUE(driver.run_until([&] { return driver.frame().players[0].position.x > x; }));
  driver.hold("D", false);
}

TEST(Journey, ALonePlayerSwapsBodiesByKeyOrPad) {
  for (const bool on_pad : {false, true}) {
    UiDriver driver;
    driver.play("walk.tmx", journey_map(), 1);
    if (on_pad) {
      driver.plug_in(7);
      driver.buttons(7, {"a"});
    }
    walk_right_to(driver, 9);
    on_pad ? driver.buttons(7, {"y"}) : driver.keys({"E"});
    ASSERT_TRUE(driver.run_until([&] { return driver.frame().players.size() == 2; }));
    driver.run(30);
    EXPECT_LT(driver.frame().players[0].position.x, 4);
    EXPECT_GT(driver.frame().players[1].position.x, 9);
  }
}

TEST(Journey, EitherPlayersKeyTakesTheTeamBack) {
  for (const char* key : {"G", "Backspace"}) {
    UiDriver driver;
    driver.play("walk.tmx", journey_map(), 2);
    walk_right_to(driver, 9);
    driver.keys({key});
    EXPECT_TRUE(driver.run_until([&] { return driver.frame().players[0].position.x < 4; }));
  }
}

TEST(Journey, TheResultsPraiseTheTeamAndEachSeatsKeysAreKept) {
  UiDriver driver;
  driver.play("walk.tmx", journey_map(R"(<object type="coin" x="60" y="60" width="10" height="10"/>
                                         <object type="coin" x="60" y="0" width="10" height="10"/>)"),
              2);
  walk_right_to(driver, 21);
  driver.hold("Right");
  ASSERT_TRUE(driver.comes_to_show("Rematch"));
  EXPECT_THAT(driver.screen(), AllOf(HasSubstr("You made it, together!"), HasSubstr("Sky Amber"),
                                     HasSubstr("1 of 2 Treasures None Deaths"),
                                     HasSubstr("Best times 1 Sky, Amber"), Not(HasSubstr("1st"))));
  driver.stack.close();
  const auto ticks_before_moving = [&](std::size_t seat) {
    const std::vector<Keys>& keys = driver.stack.inputs()[seat].keys();
    EXPECT_THAT(keys, testing::Contains(key::right));
    return std::ranges::find(keys, key::right) - keys.begin();
  };
  EXPECT_GT(ticks_before_moving(1), ticks_before_moving(0) + ticks_per_second);
}

TEST(Coop, WhoeverTakesTheCoinsTeammatesShareAPlaceAndTheirPoints) {
  UiDriver driver;
  driver.play("yard.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1", 2);
  driver.hold("D");
  ASSERT_TRUE(driver.comes_to_show("Rematch"));
  EXPECT_THAT(driver.screen(), AllOf(HasSubstr("Every coin collected!"), Not(HasSubstr("2nd"))));
  const std::vector<Results::Row> rows = driver.frame().match->results->rows;
  EXPECT_EQ(rows.at(0).points, rows.at(1).points);
}

}  // namespace
}  // namespace sidelong
