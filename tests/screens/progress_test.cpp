#include "client/screens/play/start.hpp"
#include "tests/screens/ui_driver.hpp"

namespace sidelong {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view treasure = R"(<object type="coin" x="60" y="60" width="10" height="10"/>)";
constexpr std::string_view spikes = R"(<object type="hazard" x="100" y="60" width="10" height="10"/>)";

// A journey level of the catalogue, played alone.
struct Campaign : testing::Test, UiDriver {
  void start(std::string_view objects) {
    ship("walk.tmx", journey_map(objects), {.par_ticks = 30 * ticks_per_second});
    start_own_game(stack, {.levels = {stack.levels().named("walk")->source}}, {.players = 1});
    ASSERT_TRUE(run_until([&] { return is_playing(); }));
  }
  void finish() {
    hold("D");
    ASSERT_TRUE(comes_to_show("You made it"));
    hold("D", false);
  }
  void open_assists() {
    keys({"Escape"});
    click("Assists");
  }
  std::optional<LevelProgress> saved() const {
    const ProgressFile file(folders.data / "progress.toml");
    return file.find("walk") ? std::optional(*file.find("walk")) : std::nullopt;
  }
  FramePlayer player() const { return frame().players.at(0); }
  bool is_pinned(std::size_t body) const { return (frame().players.at(body).flags & pose_flag::pinned) != 0; }
};

TEST_F(Campaign, AFinishedLevelIsSavedWithItsMedalsAndShownOnTheMap) {
  start(treasure);
  EXPECT_EQ(saved(), std::nullopt);
  finish();
  EXPECT_EQ(saved(), (LevelProgress{frame().match->results->ended, 1, true}));
  ship("next.tmx", journey_map());
  keys({"Escape"});
  click("Choose a level");
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("Test world 1 of 2"), HasSubstr("Finish within 0:30 Treasures: 1 of 1")));
}

TEST(LevelLibrary, ListsEveryShippedLevelOnceWithTheTutorialFirstOnTheJourney) {
  const LevelLibrary library = shipped_library();
  std::vector<std::filesystem::path> listed;
  for (const LevelSection& section : library.sections) {
    for (const CardPtr& card : section.cards) listed.emplace_back(card->source);
  }
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(shipped_levels()));
  const auto world = std::ranges::find(library.sections, true, &LevelSection::is_world);
  ASSERT_NE(world, library.sections.end());
  EXPECT_EQ(world->cards.front()->name(), "first-steps");
}

TEST_F(Campaign, NothingIsLocked) {
  start("");
  ship("last.tmx", journey_map(treasure));
  keys({"Escape"});
  click("Choose a level");
  keys({"Right", "Return", "Return"});
  EXPECT_TRUE(run_until([&] { return is_playing() && frame().level->title == "Last"; }));
}

TEST_F(Campaign, AutoplayAndYourOwnLevelsMakeNoProgress) {
  play("walk.tmx", journey_map(), 1);
  finish();
  stack.leave_game();
  run();
  stack.launch_options().autoplay = true;
  ship("walk.tmx", sprint_map());
  start_own_game(stack, {.levels = {stack.levels().named("walk")->source}}, {.players = 1});
  ASSERT_TRUE(comes_to_show("Rematch"));
  EXPECT_EQ(saved(), std::nullopt);
}

TEST_F(Campaign, WithNoDeathsARunMakesProgressAndSetsNoRecord) {
  start(fmt::format("{}{}", treasure, spikes));
  open_assists();
  click("No deaths on a journey");
  keys({"Escape", "Escape"});
  finish();
  EXPECT_EQ(player().score.deaths, 0);
  EXPECT_TRUE(shows("Best times None yet"));
  EXPECT_EQ(saved(), LevelProgress{.treasures = 1});
}

TEST_F(Campaign, TheHostCanHalveTheSpeed) {
  start("");
  open_assists();
  keys({"Left", "Left", "Left", "Left", "Left", "Left", "Escape", "Escape"});
  run(60);
  const double before = frame().tick;
  run(120);
  EXPECT_NEAR(frame().tick - before, 60, 3);
  EXPECT_TRUE(shows("sets no record"));
}

TEST_F(Campaign, TheHostCanSkipToTheNextCheckpoint) {
  start(fmt::format(R"({}<object type="checkpoint" x="150" y="50" width="10" height="20"/>)", spikes));
  open_assists();
  click("Skip to the next checkpoint");
  EXPECT_TRUE(run_until([&] { return player().position.x > 15; }));
  EXPECT_TRUE(comes_to_show("sets no record"));
}

TEST_F(Campaign, AToggledPinHoldsUntilTheNextPressAndStaysWithABodyThatIsLeft) {
  start("");
  open_assists();
  click("Player 1's pin");
  keys({"Escape", "Escape", "Tab"});
  run(20);
  EXPECT_TRUE(is_pinned(0));
  keys({"Escape", "Escape"});
  run(20);
  EXPECT_TRUE(is_pinned(0));
  EXPECT_FALSE(shows("pin is kept"));
  keys({"Tab"});
  run(20);
  EXPECT_FALSE(is_pinned(0));
  keys({"Tab", "E"});
  run(30);
  EXPECT_FALSE(is_pinned(0));
  EXPECT_TRUE(is_pinned(1));
  EXPECT_FALSE(frame().match->round.is_practice);
  EXPECT_TRUE(SettingsFile(folders.config / "settings.toml").settings().players[0].pin_toggles);
}

TEST_F(Campaign, TheTextSizeEnlargesChat) {
  start("");
  stack.game()->session().say("hello");
  ASSERT_TRUE(comes_to_show("hello"));
  const auto width = [&] { return std::ranges::find(scene().texts, "hello", &TextRun::text)->box.width; };
  const double before = width();
  open_assists();
  click("Text size in play");
  click("Text size in play");
  EXPECT_NEAR(width() / before, 1.5, 0.2);
}

}  // namespace
}  // namespace sidelong
