#include <gtest/gtest.h>

#include "client/view/lantern_view.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

// A walkway for the bearer, over a ledge that moves at half their speed.
LevelPtr ferry_level() {
  AsciiRows rows(10, std::string(120, '.'));
  rows[3].replace(2, 3, "S.L");
  rows[3][20] = 'C';
  rows[3][110] = 'G';
  rows[4].assign(120, '#');
  Level level = ascii_level(rows);
  add_lantern_layer(level, {0.5, 0}, {8, 1}, {"####"});
  return share_level(level);
}

// Player 0 is beside the lantern, and player 1 stands on its ledge.
struct FerryTest : testing::Test {
  FerryTest() {
    round.options.reduced_motion = true;
    round.world.tick = 200;
    round.put(1, {10, 2.5});
    round.advance(2);
  }

  void carry(int ticks) {
    round.hold(0, key::right);
    round.advance(ticks);
    round.hold(0, 0);
    round.advance(20);
    round.view.cut();
  }

  // Counts the pixels of the ledge's place that are in the lantern's full colour.
  std::ptrdiff_t lit_pixels(PlayerId viewer, double ledge_x) {
    round.options.followed = {{viewer}};
    const Image picture = round.picture();
    const std::vector<Vec2> area =
        differences(picture, Image::sized(round.window), round.on_screen({ledge_x, 1, 4, 1}));
    return std::ranges::count_if(
        area, [&](Vec2 at) { return picture.at(floor_of(at.x), floor_of(at.y)) == lantern_colour(0); });
  }

  RenderedRound round{ferry_level(), ModeId::journey, 2};
};

TEST_F(FerryTest, TheLedgeIsLitUnderItsRiderAndAGhostToItsBearer) {
  const auto resting = lit_pixels(1, 8);
  carry(90);
  const double ledge_x = round.player(1).body.position.x.to_double() - 2;
  ASSERT_GT(ledge_x, 14);
  EXPECT_GT(lit_pixels(1, ledge_x), resting + 150);
  EXPECT_EQ(lit_pixels(1, 8), 0);
  EXPECT_EQ(lit_pixels(0, ledge_x), 0);
}

TEST_F(FerryTest, ABeamJoinsTheLanternToItsLedge) {
  carry(60);
  round.options.followed = {{1}};
  round.draw();
  const Vec2 lantern = round.frame().lanterns[0].position + Vec2{0, lantern_lift};
  const Vec2 ledge = to_vec2(round.player(1).body.position) - Vec2{0, 0.65};
  const auto warmth = [&](Vec2 at) {
    const Vec2 pixel = round.on_screen(Rect::around(at, {})).low();
    return int{round.picture().at(floor_of(pixel.x), floor_of(pixel.y)).r};
  };
  // Both points are on the walkway's dark rock.
  const Vec2 crossing = lerp(lantern, ledge, (lantern.y - 5.3) / (lantern.y - ledge.y));
  EXPECT_GT(warmth(crossing), warmth(crossing + Vec2{4, 0}) + 20);
}

TEST_F(FerryTest, TheHudSaysWhoMovesWhatAndRanksNobody) {
  carry(30);
  EXPECT_TRUE(says(round.draw(), "You move the stars", {0, 0, 320, 360}));
  EXPECT_TRUE(says(round.draw(), "Sky carries you", {320, 0, 320, 360}));
  round.hold(0, key::pin);
  round.advance(2);
  EXPECT_TRUE(says(round.draw(), "The stars stay put"));
  round.options.followed.push_back({0});
  for (const char* rank : {"1st", "1"}) EXPECT_FALSE(says(round.draw(), rank)) << rank;
}

TEST_F(FerryTest, AnInsetShowsALinkedFriendOnlyWhileNoViewportDoes) {
  const auto has_inset = [&](std::vector<FollowedPlayer> followed, const char* name, const Rect& side) {
    round.options.followed = std::move(followed);
    round.view.cut();
    // The name tab is on the inset's upper edge, below the HUD's pills.
    return says(round.draw(), name, side.within({0, 40, 640, 25}));
  };
  const Rect left{0, 0, 320, 360};
  const Rect right{320, 0, 320, 360};
  carry(30);
  EXPECT_FALSE(has_inset({{0}}, "Amber", left));
  carry(400);
  EXPECT_TRUE(has_inset({{0}}, "Amber", left));
  EXPECT_TRUE(has_inset({{1}}, "Sky", right));
  EXPECT_FALSE(has_inset({{0}, {1}}, "Amber", left));
  round.put(1, {3, 6.5});
  round.advance(3);
  EXPECT_FALSE(has_inset({{0}}, "Amber", left));
}

TEST_F(FerryTest, TheInsetHasTheFriendsOwnViewOfTheLedge) {
  carry(430);
  round.options.followed = {{0}};
  const Image picture = round.picture();
  const std::vector<Vec2> area = differences(picture, Image::sized(round.window), {33, 60, 195, 115});
  // The bearer's own view has it as a ghost, which is never of the full colour.
  EXPECT_GT(
      std::ranges::count_if(
          area, [&](Vec2 at) { return picture.at(floor_of(at.x), floor_of(at.y)) == lantern_colour(0); }),
      20);
}

TEST_F(FerryTest, ACallIsShownForAWhileAndPointedToFromAfar) {
  round.options.followed = {{0}};
  round.hold(1, key::call);
  round.play(2);
  EXPECT_TRUE(says(round.draw(), "Here!", round.on_screen({8, 3, 4, 3})));
  round.put(0, {80, 6.5});
  EXPECT_TRUE(says(round.draw(), "Here!", {0, 0, 80, 360}));
  for (int i = 0; i < 13; ++i) round.draw(0.25);
  EXPECT_FALSE(says(round.draw(), "Here!"));
}

TEST_F(FerryTest, TheHudNamesWhoIsAwaitedAtAFlagUntilAllHaveTouchedIt) {
  round.put(0, {20.5, 6.5});
  round.play(2);
  round.put(0, {30, 6.5});
  round.play(2);
  EXPECT_TRUE(says(round.draw(), "Waiting for Amber at the flag", {0, 0, 320, 360}));
  EXPECT_TRUE(says(round.draw(), "Sky waits for you at the flag", {320, 0, 320, 360}));
  round.put(1, {20.5, 6.5});
  round.play(2);
  EXPECT_FALSE(says(round.draw(), "Waiting for Amber at the flag"));
  round.put(1, {110.5, 6.5});
  EXPECT_TRUE(says(round.draw(), "Waiting for Sky at the goal"));
  round.put(1, {100, 6.5});
  EXPECT_FALSE(says(round.draw(), "Waiting for Sky at the goal"));
}

TEST_F(FerryTest, GoingBackOnAnotherScreenForgetsTheFlags) {
  round.put(0, {20.5, 6.5});
  round.play(2);
  ASSERT_TRUE(says(round.draw(), "Waiting for Amber at the flag"));
  round.hold(1, key::respawn);
  round.advance(4);
  ASSERT_EQ(std::erase_if(round.events, [](const Event& event) { return event.kind == EventKind::go_back; }),
            1);
  EXPECT_FALSE(says(round.draw(), "Waiting for Amber at the flag"));
}

TEST(SpareBody, ALonePlayerIsToldOfTheSwapAndAFlagStaysWithItsBody) {
  RenderedRound round(ferry_level(), ModeId::journey, 1);
  round.world.tick = 200;
  const auto swap = [&] {
    for (const Keys keys : {key::call, Keys{}}) {
      round.hold(0, keys);
      round.play(1);
    }
  };
  EXPECT_TRUE(says(round.draw(), "Second body"));
  swap();
  EXPECT_TRUE(says(round.draw(), "Swap"));
  round.put(0, {20.5, 6.5});
  round.play(2);
  EXPECT_TRUE(says(round.draw(), "Waiting for your other body at the flag"));
  swap();
  EXPECT_TRUE(says(round.draw(), "Your other body waits for you at the flag"));
}

TEST(KeeperView, SaysWhomToChaseOnceTheyAreNoLongerSafeAndPointsToTheLitCoin) {
  AsciiRows rows{"S.L...S" + std::string(90, '.') + "o.o", std::string(100, '#')};
  RenderedRound round(share_level(ascii_level(rows)), ModeId::keeper, 2);
  round.options.followed = {{1}};
  round.world.tick = 100;
  EXPECT_TRUE(says(round.draw(), "Take the lantern!"));
  round.put(0, {2.5, 1.5});
  round.play(3);
  EXPECT_TRUE(says(round.draw(), "Sky is safe for now"));
  round.advance(95);
  EXPECT_TRUE(says(round.draw(), "Catch Sky!"));
  const Image with_coin = round.picture();
  for (const ThingId coin : round.level->coins) round.world.shared_level_state.set({.thing = coin});
  EXPECT_GT(middle_of(differences(with_coin, round.picture())).x, 600);
}

}  // namespace
}  // namespace sidelong
