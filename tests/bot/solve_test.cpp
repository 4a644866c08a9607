#include "shared/bot/solve.hpp"

#include <gmock/gmock.h>

#include "shared/bot/pathfinder.hpp"
#include "shared/bot/solo_round.hpp"
#include "shared/sim/life.hpp"
#include "tests/bot/courses.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

using namespace search;

class SolveCourse : public testing::TestWithParam<courses::Course> {};

TEST_P(SolveCourse, FindsKeysThatFinishARealRound) {
  const Level level = GetParam().make();
  const Solution solution = solve(level, GetParam().mode);
  ASSERT_TRUE(judge_run(level, GetParam().mode, solution.keys).finishes);
  EXPECT_TRUE(solution.finishes);
  EXPECT_THAT(solution.unreached, testing::IsEmpty());
  EXPECT_EQ(std::ranges::any_of(solution.keys, [](Keys keys) { return keys & key::pin; }),
            GetParam().needs_pin);
  EXPECT_LT(solution.steps, 1'000'000);
}

TEST_P(SolveCourse, FailsWithoutThePinOnlyWhereItIsNeeded) {
  const Solution solution =
      solve(GetParam().make(), GetParam().mode, {.may_pin = false, .tries_hard = false});
  EXPECT_NE(solution.finishes, GetParam().needs_pin);
}

INSTANTIATE_TEST_SUITE_P(Courses, SolveCourse, testing::ValuesIn(courses::all()),
                         testing::PrintToStringParamName());

TEST(Solve, TakesWhatIsAboveAOneWayDropFirst) {
  const Level level = courses::one_way_drop();
  EXPECT_EQ(judge_run(level, ModeId::coop, solve(level, ModeId::coop).keys).player.score.deaths, 0);
}

TEST(Solve, SpendsALifeOnACoinOverAPit) {
  AsciiRows rows{"S                    ", "#####         #######"};
  rows.insert(rows.end(), 8, "                     ");
  rows.insert(rows.end(), {"         o        o  ", "                     "});
  const Level level = ascii_level(rows);
  const Verdict verdict = judge_run(level, ModeId::coop, solve(level, ModeId::coop).keys);
  EXPECT_TRUE(verdict.finishes);
  EXPECT_EQ(verdict.player.score.deaths, 1);
}

TEST(Solve, NamesOnlyTheCoinThatIsSealedIn) {
  const Level level = ascii_level({"        ###   ",  //
                                   "S  o    #o#  o",  //
                                   "##############"});
  const Solution solution = solve(level, ModeId::coop);
  EXPECT_FALSE(solution.finishes);
  EXPECT_THAT(solution.unreached, testing::ElementsAre(level.coins[1]));
}

TEST(Solve, PlaysARushToItsEnd) {
  const Solution solution = solve(courses::coin_hall(30), ModeId::rush);
  EXPECT_TRUE(solution.finishes);
  EXPECT_EQ(std::ssize(solution.keys), rush_mode.time_limit_ticks);
}

TEST(Solve, EffortFollowsTheWayAndNotTheSkyAboveIt) {
  const std::int64_t low = solve(courses::long_race(300, 30), ModeId::race).steps;
  EXPECT_LT(solve(courses::long_race(300, 600), ModeId::race).steps, 2 * low);
  EXPECT_LT(solve(courses::long_race(3000, 30), ModeId::race).steps, 20 * low);
}

TEST(Solve, EffortIsLinearInTheLengthOfAFloorFullOfEnemies) {
  const Solution wide = solve(courses::enemy_floor(4000), ModeId::coop);
  EXPECT_TRUE(wide.finishes);
  EXPECT_LT(wide.steps, 13 * solve(courses::enemy_floor(400), ModeId::coop).steps);
}

TEST(Simulator, ChargesForThingsThatTheIndexCannotSkip) {
  Level level = ascii_level({"S  G", "####"});
  const auto cost_of_standing = [&] {
    WorkBudget budget;
    SearchState state{starting_player(level, race_mode, 0)};
    Simulator(level, race_mode, budget).play(state, search::Run(100));
    return budget.spent();
  };
  EXPECT_EQ(cost_of_standing(), 100);
  // Each saw has a period of its own, and a path that goes round the player.
  for (int i = 0; i < 1000; ++i) {
    level.things.push_back(
        {ThingKind::saw, 0, Box::around(centre_of({-50, 50}), body_size),
         travel_along({{}, {Fixed::whole(100 + i), {}}, {100_cells, -100_cells}}, 3_cells)});
  }
  prepare_level(level);
  EXPECT_GT(cost_of_standing(), 5000);
}

TEST(JudgeRun, RefusesARunThatStopsShort) {
  const Level level = ascii_level({"S      G", "########"});
  EXPECT_FALSE(judge_run(level, ModeId::race, search::Run(10, key::right)).finishes);
  EXPECT_TRUE(judge_run(level, ModeId::race, search::Run(60, key::right)).finishes);
}

TEST(Pathfinder, FindsTheSameRouteInSlicesOfAnySizeAndKeepsToThem) {
  const Level level = courses::long_race(300, 60, true);
  std::vector<search::Run> routes;
  for (const int slice : {20, 1000, 1'000'000}) {
    WorkBudget budget;
    Simulator simulator(level, race_mode, budget);
    Pathfinder pathfinder(simulator, {}, 1);
    pathfinder.begin({starting_player(level, race_mode, 0)}, race_goal(level, false));
    Progress progress = Progress::working;
    while (progress == Progress::working) {
      const std::int64_t before = budget.spent();
      budget.allow(slice);
      progress = pathfinder.advance();
      ASSERT_LT(budget.spent() - before, slice + 300);
    }
    ASSERT_EQ(progress, Progress::found);
    routes.push_back(pathfinder.route().keys);
  }
  EXPECT_THAT(routes, testing::Each(routes.front()));
}

}  // namespace
}  // namespace sidelong
