#include <string_view>

#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

// The far ledge bridges the pit only while it is pinned from the spawn. A wall stops the player on it.
constexpr std::string_view pinned_ledge_map =
    R"(<map orientation="orthogonal" width="60" height="6" tilewidth="32" tileheight="32">
    <objectgroup>
      <object type="solid" x="0" y="160" width="512" height="32"/>
      <object type="solid" x="672" y="96" width="32" height="64"/>
      <object type="spawn" x="32" y="128" width="32" height="32"/>
      <object type="coin" x="1856" y="32" width="32" height="32"/>
    </objectgroup>
    <objectgroup parallaxx="0.5" parallaxy="1">
      <object type="solid" x="480" y="160" width="320" height="32"/>
    </objectgroup></map>)";

class LedgeDriver : public UiDriver {
 public:
  explicit LedgeDriver(bool online) : UiDriver(online ? Clock::real : Clock::stepped) {
    ServerPlan plan{.levels = {folder.write("ledge.tmx", pinned_ledge_map)}};
    if (online) plan.hosting = Hosting{{"127.0.0.1", 0}};
    start_own_game(stack, plan, {.players = 1});
    EXPECT_TRUE(run_until([&] { return is_playing(); }));
  }

  FramePlayer player() const { return frame().players.front(); }
  bool is_pinned() const { return (player().flags & pose_flag::pinned) != 0; }

  void walk_onto_the_ledge() {
    hold("Q");
    EXPECT_TRUE(run_until([&] { return is_pinned(); }));
    hold("D");
    EXPECT_TRUE(run_until([&] { return player().position.x > 20; }));
    hold("D", false);
  }

  // Runs for long enough to fall into the pit.
  bool stays_on_the_ledge() {
    const double end = frame().tick + 45;
    return run_until([&] { return frame().tick > end; }) && is_pinned() && player().position.x > 20 &&
           player().score.deaths == 0;
  }

  bool falls() {
    return run_until([&] { return player().score.deaths > 0; });
  }
};

TEST(HeldPin, LastsThroughChatAndMenusOnlineAndIsThenTakenOver) {
  for (const char* opening_key : {"T", "Escape"}) {
    LedgeDriver driver(true);
    driver.walk_onto_the_ledge();
    driver.stack.controls().on_key(opening_key, true, driver.stack.now());
    driver.hold("Q", false);  // in the same frame
    driver.hold(opening_key, false);
    driver.keys({"Q"});
    ASSERT_TRUE(driver.stays_on_the_ledge()) << opening_key;
    driver.keys({"Escape"});
    ASSERT_TRUE(driver.stays_on_the_ledge());
    EXPECT_TRUE(driver.shows("Your pin is kept. Hold Tab to take it over, or tap it to let go."));
    driver.hold("Q");
    ASSERT_TRUE(driver.stays_on_the_ledge());
    EXPECT_FALSE(driver.shows("pin is kept"));
    driver.hold("Q", false);
    EXPECT_TRUE(driver.falls());
  }
}

TEST(HeldPin, IsNotMadeByTypingItsLetterInChat) {
  LedgeDriver driver(true);
  driver.keys({"T"});
  driver.hold("Q");
  const double end = driver.frame().tick + 10;
  ASSERT_TRUE(driver.run_until([&] { return driver.frame().tick > end; }));
  EXPECT_FALSE(driver.is_pinned());
}

TEST(HeldPin, LastsThroughALocalPauseUntilATapLetsGo) {
  LedgeDriver driver(false);
  driver.walk_onto_the_ledge();
  driver.keys({"Escape"});
  driver.hold("Q", false);
  driver.keys({"Escape"});
  ASSERT_TRUE(driver.stays_on_the_ledge());
  driver.keys({"Q"});
  EXPECT_TRUE(driver.falls());
}

TEST(HeldPin, LastsWhileAFriendTypesAName) {
  LedgeDriver driver(false);
  driver.walk_onto_the_ledge();
  driver.keys({"Up", "Down"});
  driver.hold("Q", false);
  driver.keys({"Q"});
  ASSERT_TRUE(driver.stays_on_the_ledge());
  driver.keys({"Return"});
  EXPECT_TRUE(driver.stays_on_the_ledge());
}

TEST(HeldPin, IsNotKeptIntoTheNextLifeOrRound) {
  for (const char* choice : {"Respawn", "Restart the round"}) {
    LedgeDriver driver(false);
    driver.walk_onto_the_ledge();
    driver.keys({"Escape"});
    driver.hold("Q", false);
    driver.click(choice);
    ASSERT_TRUE(driver.run_until([&] { return driver.is_playing() && driver.player().position.x < 2; }));
    driver.run(10);
    EXPECT_FALSE(driver.is_pinned()) << choice;
  }
}

}  // namespace
}  // namespace sidelong
