#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Couch, FourFriendsWithPadsGoFromTheTitleToARound) {
  UiDriver sitting;
  for (const PadId pad : {10, 11, 12, 13}) sitting.plug_in(pad);
  sitting.buttons(12, {"a"});
  ASSERT_TRUE(sitting.comes_to_show("Who is playing?"));
  for (const PadId pad : {10, 11, 12, 13}) sitting.buttons(pad, {"a"});
  // Two of them spell their names at the same time.
  sitting.buttons(11, {"y", "dpright", "a"});
  sitting.buttons(12, {"y", "a", "dpright", "a", "a", "x", "start"});
  sitting.buttons(11, {"dpleft", "a", "start"});
  sitting.buttons(10, {"dpright"});
  for (const PadId pad : {10, 11, 12, 13}) sitting.buttons(pad, {"a"});
  ASSERT_TRUE(sitting.comes_to_show("Choose a level"));
  sitting.buttons(13, {"dpdown", "dpdown", "dpright", "a"});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.is_playing() && sitting.frame().players.size() == 5; }));

  std::string names;
  for (const PlayerId id : sitting.platform.listeners) names += sitting.frame().find(id)->name + " ";
  EXPECT_EQ(names, "Rose Ba Ab Iris ");
  sitting.buttons(11, {"x"});
  sitting.run(10);
  EXPECT_THAT(sitting.platform.rumbled, ElementsAre(11));
  sitting.stack.close();
  EXPECT_EQ(SettingsFile(sitting.folders.config / "settings.toml").settings().players[1].name, "Ba");
}

TEST(Couch, AFriendTakesASeatInTheMiddleOfARoundAndKeepsItWithoutAPad) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 1);
  sitting.keys({"A"});
  sitting.plug_in(7);
  sitting.buttons(7, {"a"});
  EXPECT_TRUE(sitting.shows("Ready"));
  EXPECT_EQ(sitting.frame().players.size(), 1);
  sitting.buttons(7, {"a"});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.platform.listeners.size() == 2; }));

  sitting.stack.controls().on_pad({PadEvent::Kind::detached, 7}, {});
  EXPECT_TRUE(sitting.comes_to_show("Amber's pad is disconnected"));
  sitting.run();
  EXPECT_THAT(sitting.screen(), testing::AllOf(HasSubstr("Paused"), HasSubstr("disconnected")));
  sitting.plug_in(8);
  sitting.buttons(8, {"start"});
  EXPECT_THAT(sitting.screen(), testing::Not(testing::AnyOf(HasSubstr("Paused"), HasSubstr("disconnected"))));
  EXPECT_EQ(sitting.platform.listeners.size(), 2);
}

TEST(Couch, WhoeverGivesUpASeatIsToldTheWayBack) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 2);
  EXPECT_FALSE(sitting.shows("To join in"));
  sitting.keys({"Escape", "Down", "Right"});
  sitting.click("Give up Amber's seat");
  EXPECT_TRUE(sitting.comes_to_show("To join in, press A on a pad, or your jump key"));
  ASSERT_TRUE(sitting.run_until([&] { return sitting.frame().players.size() == 1; }));
  sitting.keys({"Up", "Up"});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.platform.listeners.size() == 2; }));
  EXPECT_FALSE(sitting.shows("To join in"));
}

TEST(Couch, APadThatGoesBeforeItIsReadyHoldsNobodyUp) {
  UiDriver sitting;
  sitting.click("Play");
  ASSERT_TRUE(sitting.comes_to_show("Press to join"));
  sitting.plug_in(7);
  sitting.buttons(7, {"a"});
  sitting.keys({"Up", "Up"});
  EXPECT_TRUE(sitting.shows("Player 2 · Keys 2"));
  sitting.stack.controls().on_pad({PadEvent::Kind::detached, 7}, {});
  EXPECT_TRUE(sitting.comes_to_show("Choose a level"));
}

TEST(Couch, ChoosingAModeLeadsToALevelThatOffersIt) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 1);
  sitting.keys({"Escape"});
  sitting.click("Choose a level");
  sitting.keys({"Down", "Right", "Return"});
  EXPECT_TRUE(sitting.run_until(
      [&] { return sitting.is_playing() && sitting.frame().match->round.mode == ModeId::rush; }));
}

TEST(Couch, TypingANameInTheMiddleOfARoundMovesNobody) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 1);
  ASSERT_TRUE(sitting.run_until([&] { return sitting.frame().tick > 1; }));
  const double start = sitting.frame().players.front().position.x;
  sitting.keys({"Up", "Down"});
  sitting.hold("D");
  sitting.run(20);
  EXPECT_EQ(sitting.frame().players.front().position.x, start);
  sitting.keys({"Return"});
  sitting.run(10);
  EXPECT_GT(sitting.frame().players.front().position.x, start);
}

TEST(Couch, TheMouseAloneStartsARound) {
  UiDriver sitting;
  sitting.click("Play");
  ASSERT_TRUE(sitting.comes_to_show("Press to join"));
  sitting.click("Press to join");
  sitting.click("Ready");
  ASSERT_TRUE(sitting.comes_to_show("Choose a level"));
  sitting.stack.controls().on_press({.kind = Press::Kind::click, .pointer = {320, 120}});
  EXPECT_TRUE(sitting.run_until([&] { return sitting.is_playing(); }));
}

TEST(Couch, ANameInAnyScriptIsCutAtItsLimitAndErasedByCharacter) {
  UiDriver sitting;
  sitting.keys({"Return"});
  ASSERT_TRUE(sitting.comes_to_show("Press to join"));
  sitting.keys({"Space", "S"});
  sitting.type("Яна\n小林 0123456789abcdef");
  for (int count = 0; count < 12; ++count) sitting.stack.controls().on_press({.kind = Press::Kind::erase});
  sitting.run(12);
  sitting.keys({"Return"});
  EXPECT_EQ(sitting.stack.game()->seat(0)->name, "Яна小");
}

TEST(Couch, PauseStopsALocalGameAndOffersARespawn) {
  UiDriver sitting;
  sitting.play("sprint.tmx", sprint_map(), 1);
  const double start = sitting.frame().players[0].position.x;
  sitting.hold("D");
  sitting.run(20);
  sitting.hold("D", false);
  sitting.keys({"Escape"});
  const double tick = sitting.frame().tick;
  sitting.run(120);
  EXPECT_EQ(sitting.frame().tick, tick);
  EXPECT_GT(sitting.frame().players[0].position.x, start + 2);

  sitting.click("Respawn");
  EXPECT_TRUE(sitting.run_until([&] { return sitting.frame().players[0].position.x == start; }));
  EXPECT_LT(sitting.frame().tick, tick + 100);
}

TEST(Couch, PauseAndQuitWorkWithACheckpointOnAHazard) {
  UiDriver sitting;
  sitting.play("trap.tmx", sprint_map(R"(<object type="checkpoint" x="50" y="50" width="30" height="20"/>
                                         <object type="hazard" x="62" y="60" width="10" height="10"/>)"),
               1);
  sitting.hold("D");
  ASSERT_TRUE(sitting.run_until([&] { return sitting.frame().players[0].score.deaths >= 2; }));
  sitting.keys({"Escape"});
  sitting.click("Quit");
  EXPECT_TRUE(sitting.stack.has_quit());
  EXPECT_FALSE(sitting.stack.failure());
}

TEST(Couch, ABrokenSaveKeepsTheLevelAndShowsWhyAndAGoodOneReloads) {
  UiDriver sitting;
  sitting.play("mine.txt", "Width 5\nHeight 2\n2 0 0 0 4\n1 1 1 1 1\n", 1);
  sitting.folder.write("levels/mine.txt", "Width 5\nHeight 2\n2 0 x 0 4\n1 1 1 1 1\n");
  EXPECT_TRUE(sitting.comes_to_show("mine.txt"));
  EXPECT_EQ(sitting.frame().level->width(), 5);
  sitting.folder.write("levels/mine.txt", "Width 6\nHeight 2\n2 0 0 0 0 4\n1 1 1 1 1 1\n");
  EXPECT_TRUE(sitting.run_until([&] { return sitting.is_playing() && sitting.frame().level->width() == 6; }));
}

TEST(Couch, ThePickerOpensOnTheLevelBeingPlayedAndListsItOnce) {
  const std::vector<std::filesystem::path> shipped = shipped_levels();
  UiDriver sitting;
  start_own_game(sitting.stack, {.levels = {shipped[1].stem()}}, {.players = 1});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.is_playing(); }));
  sitting.keys({"Escape"});
  sitting.click("Choose a level");
  EXPECT_THAT(sitting.screen(), HasSubstr(fmt::format("2 of {} ", shipped.size())));
}

TEST(Couch, ThePickerOffersTheBotsThatArePlayingAndSavesNoFlag) {
  UiDriver sitting;
  start_own_game(
      sitting.stack,
      {.levels = {sitting.folder.write("sprint.tmx", sprint_map())}, .bots = 2, .strength = Strength::easy},
      {.players = 1, .from_command_line = true});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.is_playing(); }));
  sitting.keys({"Escape"});
  sitting.click("Choose a level");
  EXPECT_THAT(sitting.screen(), HasSubstr("Bots 2 Bot strength Easy"));
  EXPECT_EQ(sitting.stack.settings(), Settings{});
  sitting.keys({"Down", "Down", "Left", "Left", "Left", "Return"});
  ASSERT_TRUE(sitting.run_until([&] { return sitting.is_playing() && sitting.frame().players.size() == 1; }));
  sitting.keys({"Escape"});
  sitting.click("Choose a level");
  EXPECT_THAT(sitting.screen(), HasSubstr("Bots None"));
}

TEST(Couch, ThePickerSaysWhyAUsersLevelCannotBePlayed) {
  UiDriver sitting;
  sitting.folder.write("levels/broken.txt", "Width 5\nHeight 2\n2 0 0\n");
  sitting.keys({"Return"});
  ASSERT_TRUE(sitting.comes_to_show("Press to join"));
  sitting.keys({"Space", "Space"});
  ASSERT_TRUE(sitting.comes_to_show("Choose a level"));
  sitting.keys({"Left", "Return"});
  EXPECT_THAT(sitting.screen(), testing::AllOf(HasSubstr("broken · yours"), HasSubstr("expected")));
  sitting.keys({"Escape"});
  sitting.run(200);
  EXPECT_TRUE(sitting.shows("Who is playing?"));
}

TEST(Couch, TheControlsScreenLightsHeldKeysAndTellsOfASwap) {
  UiDriver sitting;
  sitting.click("Settings");
  sitting.click("Controls");
  sitting.run(20);
  const auto lit = [&] {
    return std::ranges::count(sitting.scene().vertices, palette::good, &Vertex::colour);
  };
  EXPECT_EQ(lit(), 0);
  sitting.hold("Q");
  const auto one_key = lit();
  EXPECT_GT(one_key, 0);
  for (const char* key : {"Left Shift", "Right Shift", "Right Ctrl", "J", "L"}) sitting.hold(key);
  EXPECT_EQ(lit(), 6 * one_key);
  // Trying keys together works no menu, although these are its keys too.
  const std::string before = sitting.screen();
  sitting.keys({"Up", "Right", "Space"});
  EXPECT_EQ(sitting.screen(), before);

  sitting.click("Up");
  sitting.stack.controls().on_press({.kind = Press::Kind::button, .nav = Nav::down});  // the mouse's wheel
  sitting.run(2);
  EXPECT_EQ(sitting.stack.settings().bindings, Bindings{});

  sitting.click("Up");
  sitting.keys({"A"});
  EXPECT_TRUE(sitting.shows("A was Left in Keys 1, which is now Up."));
}

TEST(Couch, TheCursorRestsAfterBindingAnArrowKey) {
  for (const int frames_held : {0, 30}) {
    UiDriver sitting;
    sitting.click("Settings");
    sitting.click("Controls");
    sitting.keys({"Return"});
    sitting.hold("Left");
    sitting.run(frames_held);
    sitting.hold("Left", false);
    sitting.run(30);
    // The next binding goes to whichever cell the cursor is on.
    sitting.keys({"Return", "Z"});
    EXPECT_THAT(sitting.stack.settings().bindings.keyboard[0][action_index(key::left)], ElementsAre("Z"));
  }
}

}  // namespace
}  // namespace sidelong
