#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Couch, FourFriendsWithPadsGoFromTheTitleToARound) {
  UiDriver driver;
  driver.skip_the_tutorial();
  for (const PadId pad : {10, 11, 12, 13}) driver.plug_in(pad);
  driver.buttons(12, {"a"});
  ASSERT_TRUE(driver.comes_to_show("Who is playing?"));
  for (const PadId pad : {10, 11, 12, 13}) driver.buttons(pad, {"a"});
  // Two of them spell their names at the same time.
  driver.buttons(11, {"y", "dpright", "a"});
  driver.buttons(12, {"y", "a", "dpright", "a", "a", "x", "start"});
  driver.buttons(11, {"dpleft", "a", "start"});
  driver.buttons(10, {"dpright"});
  for (const PadId pad : {10, 11, 12, 13}) driver.buttons(pad, {"a"});
  ASSERT_TRUE(driver.comes_to_show("Choose a level"));
  driver.buttons(13, {"a", "dpup", "dpup", "dpright", "start"});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing() && driver.frame().players.size() == 5; }));

  std::string names;
  for (const PlayerId id : driver.platform.listeners) names += driver.frame().find(id)->name + " ";
  EXPECT_EQ(names, "Rose Ba Ab Iris ");
  driver.buttons(11, {"x"});
  driver.run(10);
  EXPECT_THAT(driver.platform.rumbled, ElementsAre(11));
  driver.stack.close();
  EXPECT_EQ(SettingsFile(driver.folders.config / "settings.toml").settings().players[1].name, "Ba");
}

TEST(Couch, AFriendTakesASeatInTheMiddleOfARoundAndKeepsItWithoutAPad) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  driver.keys({"A"});
  driver.plug_in(7);
  driver.buttons(7, {"a"});
  EXPECT_TRUE(driver.shows("Ready"));
  EXPECT_EQ(driver.frame().players.size(), 1);
  driver.buttons(7, {"a"});
  ASSERT_TRUE(driver.run_until([&] { return driver.platform.listeners.size() == 2; }));

  driver.stack.controls().on_pad({PadEvent::Kind::detached, 7}, {});
  EXPECT_TRUE(driver.comes_to_show("Amber's pad is disconnected"));
  driver.run();
  EXPECT_THAT(driver.screen(), testing::AllOf(HasSubstr("Paused"), HasSubstr("disconnected")));
  driver.plug_in(8);
  driver.buttons(8, {"start"});
  EXPECT_THAT(driver.screen(), testing::Not(testing::AnyOf(HasSubstr("Paused"), HasSubstr("disconnected"))));
  EXPECT_EQ(driver.platform.listeners.size(), 2);
}

TEST(Couch, WhoeverGivesUpASeatIsToldTheWayBack) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 2);
  EXPECT_FALSE(driver.shows("To join in"));
  driver.keys({"Escape", "Down", "Right"});
  driver.click("Give up Amber's seat");
  EXPECT_TRUE(driver.comes_to_show("To join in, press A on a pad, or your jump key"));
  ASSERT_TRUE(driver.run_until([&] { return driver.frame().players.size() == 1; }));
  driver.keys({"Up", "Up"});
  ASSERT_TRUE(driver.run_until([&] { return driver.platform.listeners.size() == 2; }));
  EXPECT_FALSE(driver.shows("To join in"));
}

TEST(Couch, APadThatGoesBeforeItIsReadyHoldsNobodyUp) {
  UiDriver driver;
  driver.skip_the_tutorial();
  driver.click("Play");
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  driver.plug_in(7);
  driver.buttons(7, {"a"});
  driver.keys({"Up", "Up"});
  EXPECT_TRUE(driver.shows("Player 2 · Keys 2"));
  driver.stack.controls().on_pad({PadEvent::Kind::detached, 7}, {});
  EXPECT_TRUE(driver.comes_to_show("Choose a level"));
}

TEST(Couch, ALevelCanBePlayedInAnyModeThatItOffers) {
  UiDriver driver;
  driver.play("yard.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1", 1);
  driver.keys({"Escape"});
  driver.click("Choose a level");
  driver.keys({"Return", "Down", "Right", "Up", "Return"});
  EXPECT_TRUE(driver.run_until(
      [&] { return driver.is_playing() && driver.frame().match->round.mode == ModeId::rush; }));
}

TEST(Couch, TypingANameInTheMiddleOfARoundMovesNobody) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  ASSERT_TRUE(driver.run_until([&] { return driver.frame().tick > 1; }));
  const double start = driver.frame().players.front().position.x;
  driver.keys({"Up", "Down"});
  driver.hold("D");
  driver.run(20);
  EXPECT_EQ(driver.frame().players.front().position.x, start);
  driver.keys({"Return"});
  driver.run(10);
  EXPECT_GT(driver.frame().players.front().position.x, start);
}

TEST(Couch, TheMouseAloneStartsARound) {
  UiDriver driver;
  driver.skip_the_tutorial();
  driver.click("Play");
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  driver.click("Press to join");
  driver.click("Ready");
  ASSERT_TRUE(driver.comes_to_show("Choose a level"));
  driver.click("Rush");
  driver.click("Fireflies");
  driver.click("Play");
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  EXPECT_EQ(driver.frame().level->title, "Fireflies");
}

TEST(Couch, ANameInAnyScriptIsCutAtItsLimitAndErasedByCharacter) {
  UiDriver driver;
  driver.keys({"Return"});
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  driver.keys({"Space", "S"});
  driver.type("Яна\n小林 0123456789abcdef");
  for (int count = 0; count < 11; ++count) driver.stack.controls().on_press({.kind = Press::Kind::erase});
  driver.run(12);
  driver.keys({"Return"});
  EXPECT_EQ(driver.stack.game()->seat(0)->name, "Яна 小");
}

TEST(Couch, PauseStopsALocalGameAndOffersARespawn) {
  UiDriver driver;
  driver.play("sprint.tmx", sprint_map(), 1);
  const double start = driver.frame().players[0].position.x;
  driver.hold("D");
  driver.run(20);
  driver.hold("D", false);
  driver.keys({"Escape"});
  const double tick = driver.frame().tick;
  driver.run(120);
  EXPECT_EQ(driver.frame().tick, tick);
  EXPECT_GT(driver.frame().players[0].position.x, start + 2);

  driver.click("Respawn");
  EXPECT_TRUE(driver.run_until([&] { return driver.frame().players[0].position.x == start; }));
  EXPECT_LT(driver.frame().tick, tick + 100);
}

TEST(Couch, PauseAndQuitWorkWithACheckpointOnAHazard) {
  UiDriver driver;
  driver.play("trap.tmx", sprint_map(R"(<object type="checkpoint" x="50" y="50" width="30" height="20"/>
                                         <object type="hazard" x="62" y="60" width="10" height="10"/>)"),
              1);
  driver.hold("D");
  ASSERT_TRUE(driver.run_until([&] { return driver.frame().players[0].score.deaths >= 2; }));
  driver.keys({"Escape"});
  driver.click("Quit");
  EXPECT_TRUE(driver.stack.has_quit());
  EXPECT_FALSE(driver.stack.failure());
}

TEST(Couch, ABrokenSaveKeepsTheLevelAndShowsWhyAndAGoodOneReloads) {
  UiDriver driver;
  driver.play("mine.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1\n", 1);
  driver.folder.write("levels/mine.txt", "Width 5\nHeight 2\n2 0 x 0 4\n1 1 1 1 1\n");
  EXPECT_TRUE(driver.comes_to_show("mine.txt"));
  EXPECT_EQ(driver.frame().level->width(), 5);
  driver.folder.write("levels/mine.txt", "Width 6\nHeight 2\n2 0 0 0 0 4\n1 1 1 1 1 1\n");
  EXPECT_TRUE(driver.run_until([&] { return driver.is_playing() && driver.frame().level->width() == 6; }));
}

TEST(Couch, ThePickerOpensOnTheLevelBeingPlayedAndListsItOnce) {
  UiDriver driver;
  start_own_game(driver.stack, {.levels = {"cloud-nine"}}, {.players = 1});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  driver.keys({"Escape"});
  driver.click("Choose a level");
  EXPECT_THAT(driver.screen(), HasSubstr("Cloud Nine First to the goal"));
  driver.click("Yours");
  driver.run(3);
  EXPECT_FALSE(driver.shows("Cloud Nine"));
}

TEST(Couch, ThePickerOffersTheBotsThatArePlayingAndSavesNoFlag) {
  UiDriver driver;
  start_own_game(
      driver.stack,
      {.levels = {driver.folder.write("sprint.tmx", sprint_map())}, .bots = 2, .strength = Strength::easy},
      {.players = 1, .from_command_line = true});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing(); }));
  driver.keys({"Escape"});
  driver.click("Choose a level");
  EXPECT_THAT(driver.screen(), HasSubstr("Bots 2 Strength Easy"));
  EXPECT_EQ(driver.stack.settings(), Settings{});
  driver.keys({"Return", "Up", "Up", "Left", "Left", "Left", "Down", "Down", "Return"});
  ASSERT_TRUE(driver.run_until([&] { return driver.is_playing() && driver.frame().players.size() == 1; }));
  driver.keys({"Escape"});
  driver.click("Choose a level");
  EXPECT_THAT(driver.screen(), HasSubstr("Bots None"));
}

TEST(Couch, ThePickerSaysWhyAUsersLevelCannotBePlayed) {
  UiDriver driver;
  driver.skip_the_tutorial();
  driver.folder.write("levels/broken.txt", "Width 5\nHeight 2\n2 0 0\n");
  driver.keys({"Return"});
  ASSERT_TRUE(driver.comes_to_show("Press to join"));
  driver.keys({"Space", "Space"});
  ASSERT_TRUE(driver.comes_to_show("Choose a level"));
  driver.click("Yours");
  driver.keys({"Return"});
  EXPECT_THAT(driver.screen(), testing::AllOf(HasSubstr("broken.txt"), HasSubstr("expected")));
  driver.keys({"Escape"});
  driver.run(200);
  EXPECT_TRUE(driver.shows("Who is playing?"));
}

TEST(Couch, TheControlsScreenLightsHeldKeysAndTellsOfASwap) {
  UiDriver driver;
  driver.click("Settings");
  driver.click("Controls");
  driver.run(20);
  const auto lit = [&] {
    return std::ranges::count(driver.scene().vertices, palette::good, &Vertex::colour);
  };
  EXPECT_EQ(lit(), 0);
  driver.hold("Q");
  const auto one_key = lit();
  EXPECT_GT(one_key, 0);
  for (const char* key : {"Left Shift", "Right Shift", "Right Ctrl", "J", "L"}) driver.hold(key);
  EXPECT_EQ(lit(), 6 * one_key);
  // Trying keys together works no menu, although these are its keys too.
  const std::string before = driver.screen();
  driver.keys({"Up", "Right", "Space"});
  EXPECT_EQ(driver.screen(), before);

  driver.click("Up");
  driver.stack.controls().on_press({.kind = Press::Kind::button, .nav = Nav::down});  // the mouse's wheel
  driver.run(2);
  EXPECT_EQ(driver.stack.settings().bindings, Bindings{});

  driver.click("Up");
  driver.keys({"A"});
  EXPECT_TRUE(driver.shows("A was Left in Keys 1, which is now Up."));
}

TEST(Couch, TheCursorRestsAfterBindingAnArrowKey) {
  for (const int frames_held : {0, 30}) {
    UiDriver driver;
    driver.click("Settings");
    driver.click("Controls");
    driver.keys({"Return"});
    driver.hold("Left");
    driver.run(frames_held);
    driver.hold("Left", false);
    driver.run(30);
    // The next binding goes to whichever cell the cursor is on.
    driver.keys({"Return", "Z"});
    EXPECT_THAT(driver.stack.settings().bindings.keyboard[0][action_index(key::left)], ElementsAre("Z"));
  }
}

}  // namespace
}  // namespace sidelong
