#include "shared/bot/route.hpp"

#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "tests/bot/courses.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

bool finishes_journey(const Level& level, std::string_view waypoints, const RouteOptions& options = {}) {
  return is_proven(
      play_together(level, ModeId::journey, find_route(level, ModeId::journey, waypoints, options)));
}

World after_waypoints(const Level& level, std::string_view waypoints, const RouteOptions& options = {}) {
  return play_together(level, ModeId::journey, find_route(level, ModeId::journey, waypoints, options));
}

std::string route_error(const Level& level, std::string_view waypoints, const RouteOptions& options = {}) {
  try {
    find_route(level, ModeId::journey, waypoints, options);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

Vec2 position_in(const World& world, PlayerId id) { return to_vec2(world.find(id)->player.body.position); }

TEST(Route, FerriesAFriendWhoThenOpensTheDoor) {
  const Level level = courses::ferry();
  EXPECT_TRUE(finishes_journey(level, courses::ferry_waypoints));
  EXPECT_TRUE(finishes_journey(level, courses::ferry_waypoints, {.late = {40, 0}}));
  EXPECT_TRUE(finishes_journey(level, courses::ferry_waypoints, {.late = {0, 40}}));
}

TEST(Route, ALonePlayerSwapsBetweenTheParts) {
  const Level level = courses::ferry();
  const Runs runs = find_route(level, ModeId::journey, courses::ferry_waypoints, {.is_alone = true});
  ASSERT_EQ(runs.size(), 1);
  const World end = play_together(level, ModeId::journey, runs);
  EXPECT_TRUE(is_proven(end));
  EXPECT_TRUE(end.has_spare);
}

TEST(Route, ALatePlayerStartsEachStepLate) {
  const Level level = courses::ferry();
  const Runs runs =
      find_route(level, ModeId::journey, "1 keys 2 R; 1 keys 1 L and 2 keys 1 J", {.late = {0, 3}});
  EXPECT_EQ(runs, (Runs{{key::right, key::right, key::left, 0, 0, 0}, {0, 0, 0, 0, 0, key::jump}}));
}

TEST(Route, StopsWithinAnEighthOfACellOfAPlace) {
  const Level level = courses::ferry();
  for (const double x : {0.5, 2.25, 9.0, 30.7}) {
    const World end = after_waypoints(level, fmt::format("1 to x {}", x));
    EXPECT_NEAR(position_in(end, 0).x, x, 0.125);
    EXPECT_EQ(end.slots[0].player.body.velocity, FixedVec{});
  }
}

TEST(Route, StepsOverALanternThatItWasNotToldToTake) {
  const Level level = courses::ferry();
  EXPECT_EQ(after_waypoints(level, "1 to x 12").lanterns[0].bearer, no_player);
  const World end = after_waypoints(level, "1 to the lantern then to x 12; 1 leaves the lantern; 1 to x 20");
  EXPECT_EQ(end.lanterns[0].bearer, no_player);
  EXPECT_NEAR(end.lanterns[0].target.x.to_double(), 12, 0.125);
}

TEST(Route, ARiderJumpsWhatComesWhileTheBearerWalks) {
  Level level = courses::ferry();
  level.things.push_back({ThingKind::hazard, 0, {{18_cells, 2_cells}, {19_cells, 2.5_cells}}});
  prepare_level(level);
  const std::string start = "1 to the lantern; 2 onto the ledge\n";
  EXPECT_THAT(route_error(level, start + "1 to x 46"),
              HasSubstr("line 2, \"1 to x 46\": player 2 dies at (17."));
  EXPECT_GT(position_in(after_waypoints(level, start + "2 rides while 1 to x 46"), 1).x, 27);
  EXPECT_GT(position_in(after_waypoints(level, start + "1 to x 46 while 2 to the plate"), 1).x, 33);
}

TEST(Route, ASlingFlingsTheRiderFurtherThanAnyJump) {
  Level level = ascii_level({"S.L...........................................G",
                             "###############################################", "", "", "", "", "", "", "",
                             "", "", ".S", "####.................................##########"});
  add_lantern_layer(level, {1, 0}, {4, 0}, {"###"});
  const std::string start = "1 to the lantern; 1 pins; 1 to x 17; 2 onto the ledge\n";
  for (const bool is_alone : {false, true}) {
    const World end =
        after_waypoints(level, start + "1 releases while 2 flies to x 40", {.is_alone = is_alone});
    EXPECT_NEAR(position_in(end, is_alone ? 0 : 1).x, 40, 0.125);
  }
  EXPECT_THAT(route_error(level, start + "1 releases; 1 waits for the lantern; 2 to x 40"),
              HasSubstr("found no way"));
}

TEST(Route, NamesTheLineAndWhereThePlayerGotStuck) {
  EXPECT_EQ(
      route_error(courses::ferry(), "# the door is shut\r\n2 waits 1 s\r\n1 to the goal"),
      "line 3, \"1 to the goal\": found no way for player 1 from (0.5, 7.5) at tick 60; it gets as near as "
      "(49.5, 7.5)");
}

TEST(Route, FindsThingsByNameClassAndNumber) {
  const Level level = ascii_level({"_..._.S...._...G", "################"});
  std::vector<std::string> names(level.things.size());
  names[3] = "Far Side";
  const auto x_after = [&](std::string_view waypoints) {
    return position_in(after_waypoints(level, waypoints, {.names = names}), 0).x;
  };
  EXPECT_NEAR(x_after("1 to the plate"), 4.5, 0.5);
  EXPECT_NEAR(x_after("Player 1 walks to plate 1."), 0.5, 0.5);
  EXPECT_NEAR(x_after("1 to the plate near x 10"), 11.5, 0.5);
  for (const char* far : {"1 to far side", "1 to the far side plate", "1\tTO plate \"Far Side\" # east"})
    EXPECT_NEAR(x_after(far), 11.5, 0.5) << far;
}

TEST(Route, RefusesWhatItCannotReadOrDo) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# nothing", "no waypoints"},
      {"\nto the goal", "line 2: expected a player's number"},
      {"9 to the goal", "a player from 1 to 8"},
      {"1 dances", "found \"dances\""},
      {"1 to x", "a coordinate"},
      {"1 to x 1e9", "a coordinate"},
      {"1 to \"the end", "a closing quote"},
      {"1 keys 3 Z", "expected keys of"},
      {"1 waits 9999 s", "a wait of at most"},
      {"1 to the moon", "called \"moon\""},
      {"1 leaves the lantern", "bears no lantern"},
      {"2 rides", "not on a ledge"},
  };
  const Level level = courses::ferry();
  for (const auto& [waypoints, cause] : cases) EXPECT_THAT(route_error(level, waypoints), HasSubstr(cause));
  EXPECT_THAT(route_error(level, "3 jumps", {.is_alone = true}), HasSubstr("only two bodies"));
}

TEST(Route, LinesCanBeForOneWayOfPlaying) {
  const std::string text = "alone: 1 waits 3\ntogether: 1 waits 5; 2 pins";
  EXPECT_EQ(parse_waypoints(text, true).size(), 1);
  EXPECT_EQ(parse_waypoints(text, false).size(), 2);
}

}  // namespace
}  // namespace sidelong
