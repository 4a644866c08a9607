#include "client/view/map_picture.hpp"
#include "client/view/menu_art.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

// Returns a level that repeats the same stretch `repeats` times.
Level repeating_course(int repeats = 2) {
  const AsciiRows stretch{"..........o...................", "........---...................",
                          "..............................", "..S.........o...E...^.J.C...G.",
                          "######===#####################", "######...#####################"};
  AsciiRows rows(stretch.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (int i = 0; i < repeats; ++i) rows[row] += stretch[row];
  }
  return ascii_level(rows);
}

TEST(Hud, CoopCountsTheTeamsCoins) {
  RenderedRound round(share_level(repeating_course()), ModeId::coop, 2);
  round.put(1, {12.5, 2.5});
  round.advance(130);
  const Rect first_view{0, 0, 320, 360};
  for (const char* text : {"Sky", "1/4", "0:02"}) EXPECT_TRUE(says(round.draw(), text, first_view)) << text;
}

TEST(Hud, ARaceCountsDownThenShowsPlacesAndKeepsAFinishersTime) {
  RenderedRound round(share_level(repeating_course()), ModeId::race, 2);
  round.options.followed = {{1}};
  round.world.tick = -100;
  EXPECT_TRUE(says(round.draw(), "2"));
  round.advance(130);
  EXPECT_TRUE(says(round.draw(), "Go!"));
  round.put(0, {10, 2.5});
  EXPECT_TRUE(says(round.draw(), "2nd"));
  round.put(1, {28.5, 2.5});
  round.advance(121);
  for (const std::string& text :
       {clock_text(round.player(1).score.finish_tick), place_text(1), std::string("Race ends in 18")}) {
    EXPECT_TRUE(says(round.draw(), text)) << text;
  }
}

TEST(Hud, RushCountsItsTimeDown) {
  RenderedRound round(share_level(repeating_course()), ModeId::rush, 1);
  round.advance(5 * ticks_per_second);
  EXPECT_TRUE(says(round.draw(), "1:10"));
}

TEST(Hud, ShowsAPinAPoorLinkAndTheDebugFiguresOnlyWhenTheyApply) {
  RenderedRound round(share_level(repeating_course()), ModeId::coop, 1);
  const std::array texts{"Pinned", "Poor link", "flags 8 bottom", "rule camera 2.50, 2.50 pinned"};
  for (const char* text : texts) EXPECT_FALSE(says(round.draw(), text)) << text;
  round.hold(0, key::pin);
  round.advance(3);
  round.options.debug = true;
  Frame frame = round.frame();
  frame.link.poor = true;
  round.view.draw(round.canvas, frame, {}, 0, round.options);
  for (const char* text : texts) EXPECT_TRUE(says(round.canvas.scene(), text)) << text;
}

TEST(Hud, WritesClocksAndPlaces) {
  EXPECT_EQ(clock_text(2531), "0:42.18");
  EXPECT_EQ(clock_text(3600), "1:00.00");
  for (const char* place : {"1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "112th"}) {
    EXPECT_EQ(place_text(std::stoi(place)), place);
  }
}

TEST(Pointers, PointToAPlayerOutOfSightFromTheirSide) {
  RenderedRound round(share_level(repeating_course(6)), ModeId::coop, 2);
  round.options.followed.resize(1);
  round.put(0, {92, 2.5});
  round.player(1).status = Status::dead;
  const Image alone = round.picture();
  round.player(1).status = Status::alive;
  round.put(1, {170, 2.5});
  EXPECT_GT(middle_of(differences(alone, round.picture())).x, 600);
  round.put(1, {3, 2.5});
  EXPECT_LT(middle_of(differences(alone, round.picture())).x, 40);
}

TEST(Pointers, PointToCoinsOnlyOnceFewAreLeft) {
  RenderedRound round(share_level(repeating_course(6)), ModeId::coop, 1);
  const Rect right_edge{600, 40, 40, 320};
  const auto take = [&](std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i)
      round.world.shared_level_state.set({.thing = round.level->coins[i]});
    return round.picture();
  };
  const Image all_left = round.picture();
  EXPECT_TRUE(differences(all_left, take(0, 6), right_edge).empty());
  EXPECT_GT(differences(all_left, take(6, 11), right_edge).size(), 150);
}

TEST(Signs, NameEachReadersOwnControls) {
  Level level = repeating_course();
  level.signs.push_back({{6_cells, 6_cells}, "Press {jump}, not {this}"});
  RenderedRound round(share_level(level), ModeId::coop, 2);
  round.put(1, {3.5, 2.5});
  round.options.followed[1].controls.jump = "Up";
  EXPECT_TRUE(says(round.draw(), "Space", {0, 0, 320, 360}));
  EXPECT_TRUE(says(round.draw(), "Up", {320, 0, 320, 360}));
  EXPECT_TRUE(says(round.draw(), "{this}"));
}

TEST(Marks, ABridgeShakesFallsAndGrowsBack) {
  Level level = ascii_level({"S.....o", "###=###"});
  const ThingId bridge = bridge_at(level, level.ground(), {3, 0});
  RenderedRound round(share_level(level), ModeId::coop, 1);
  round.options.hud = false;
  const Image whole = round.picture();
  round.world.shared_level_state.set({bridge, 0, 10, 34, 214});
  const auto changed_at = [&](Tick tick) {
    round.world.tick = tick;
    return differences(whole, round.picture()).size();
  };
  EXPECT_GT(changed_at(20), 50);
  EXPECT_GT(changed_at(100), 300);
  EXPECT_EQ(changed_at(230), 0);
}

TEST(ReducedMotion, LeavesAStandingPlayersViewStill) {
  for (const bool is_reduced : {false, true}) {
    RenderedRound round(share_level(ascii_level({"..S...o", "#######"})), ModeId::coop, 1);
    round.options.hud = false;
    round.options.reduced_motion = is_reduced;
    round.play(150);
    const Image before = round.picture();
    round.events.push_back({EventKind::finish, 0, 0, round.player(0).body.position});
    round.play(10);
    EXPECT_EQ(differences(before, round.picture()).empty(), is_reduced);
  }
}

TEST(Characters, DifferInSilhouetteAndNotOnlyInColour) {
  Canvas canvas;
  std::vector<Image> silhouettes;
  for (std::uint8_t colour = 0; colour < 8; ++colour) {
    canvas.begin({64, 64});
    draw_portrait(canvas, colour, {32, 44}, 36);
    Image silhouette = rasterise(canvas.scene());
    for (Colour& pixel : silhouette.pixels) pixel = pixel.a > 127 ? black : white;
    for (const Image& other : silhouettes)
      EXPECT_GT(differences(silhouette, other).size(), 60) << int{colour};
    silhouettes.push_back(silhouette);
  }
}

TEST(Cost, AFrameHoldsTheSameTrianglesInALevelOfAnyLength) {
  const auto vertices = [](int repeats) {
    RenderedRound round(share_level(repeating_course(repeats)), ModeId::coop, 1);
    round.options.hud = false;
    return round.draw().vertices.size();
  };
  EXPECT_NEAR(vertices(4), vertices(130), 120);
}

TEST(Cost, ATunnelDrawsTheLandscapeOnlyInItsOpeningAndLeavesNoPixelBare) {
  AsciiRows rows(40, std::string(60, '#'));
  for (int row = 18; row < 21; ++row) rows[row].replace(25, 10, row == 20 ? "S........o" : "..........");
  Level level = ascii_level(rows);
  level.theme = "cave";
  RenderedRound round(share_level(level), ModeId::coop, 1);
  EXPECT_TRUE(is_covered(round.picture()));
  const Rect sky = round.canvas.scene().batches.front().clip;
  EXPECT_EQ(sky.within(round.on_screen({25, 19, 10, 3}).grown(10)), sky);
}

TEST(GameView, SurvivesATinyWindowAnAbsentPlayerAndAnEmptyRound) {
  for (const int players : {0, 1}) {
    RenderedRound round(share_level(repeating_course()), ModeId::race, players);
    round.options.followed = {{0}, {9}, {10}, {11}, {12}};
    round.options.debug = true;
    for (const Cell window : {Cell{1, 1}, Cell{30, 24}, Cell{900, 30}, Cell{320, 180}}) {
      round.window = window;
      EXPECT_TRUE(is_covered(round.picture())) << window.x;
    }
  }
}

TEST(LevelPicture, IsOpaqueButForItsRoundedCorners) {
  const ImagePtr picture = level_thumbnail(share_level(repeating_course()), {160, 90}, 12);
  EXPECT_EQ(picture->at(0, 0).a, 0);
  EXPECT_EQ(picture->at(80, 0).a, 255);
  EXPECT_EQ(picture->at(159, 45).a, 255);
}

}  // namespace
}  // namespace sidelong
