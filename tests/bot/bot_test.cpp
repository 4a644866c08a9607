#include <map>

#include <gmock/gmock.h>

#include "shared/import/load_level.hpp"
#include "shared/sim/life.hpp"
#include "tests/bot/bot_match.hpp"
#include "tests/bot/courses.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

bool has_finished(BotMatch& match) {
  return match.world.outcome == Outcome::won || match.player().status == Status::finished;
}

TEST(WanderingBot, HoldsEachPickForAFractionOfASecondAndJumpsOnHalf) {
  const LevelPtr level = std::make_shared<const Level>(courses::coin_hall(20));
  const Player player;
  const LevelState level_state;
  const std::unique_ptr<Bot> bot = make_wandering_bot(3);
  constexpr int ticks = 120'000;
  std::map<int, int> ticks_going;
  int presses = 0;
  int since_turn = 12;
  Keys held = 0;
  for (Tick tick = 0; tick < ticks; ++tick, ++since_turn) {
    const Keys keys = bot->decide({level, ModeId::coop, tick, 0, player, level_state}, 0);
    ++ticks_going[direction_of(keys)];
    presses += keys & ~held & key::jump ? 1 : 0;
    if (direction_of(keys) != direction_of(std::exchange(held, keys))) {
      ASSERT_GE(std::exchange(since_turn, 0), 12);
    }
  }
  for (const int way : {-1, 0, 1}) EXPECT_NEAR(ticks_going[way], ticks / 3.0, ticks / 30.0);
  EXPECT_NEAR(presses, ticks / 24.0 / 2, ticks / 24.0 / 20);
}

class BotOnCourse : public testing::TestWithParam<courses::Course> {};

TEST_P(BotOnCourse, EveryStrengthFinishesOnAQuarterOfTheEffort) {
  for (const Strength strength : {Strength::easy, Strength::medium, Strength::hard}) {
    BotMatch match(GetParam().make(), GetParam().mode, {strength});
    match.effort /= 4;
    match.play(180);
    EXPECT_TRUE(has_finished(match)) << static_cast<int>(strength);
  }
}

INSTANTIATE_TEST_SUITE_P(Courses, BotOnCourse, testing::ValuesIn(courses::all()),
                         testing::PrintToStringParamName());

TEST(PlayingBot, StrengthsDifferInARace) {
  BotMatch match(courses::long_race(300, 20), ModeId::race,
                 {Strength::hard, Strength::medium, Strength::easy});
  match.play(90);
  const auto time_of = [&](PlayerId id) { return match.player(id).score.finish_tick; };
  ASSERT_NE(time_of(2), never);
  EXPECT_GT(time_of(1), time_of(0) * 1.1);
  EXPECT_GT(time_of(2), time_of(1) * 1.2);
  EXPECT_LT(match.ticks_stood, ticks_per_second / 2);
}

TEST(PlayingBot, StrengthsDifferInARush) {
  std::array<int, 3> coins{};
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    BotMatch match(courses::coin_hall(120), ModeId::rush, {Strength::hard, Strength::medium, Strength::easy},
                   seed);
    match.play(90);
    for (const PlayerSlot& slot : match.world.slots) coins.at(slot.id) += slot.player.score.coins;
  }
  EXPECT_GT(coins[0], coins[1] * 1.2);
  EXPECT_GT(coins[1], coins[2] * 1.2);
}

TEST(PlayingBot, FriendsShareOutTheCoins) {
  BotMatch alone(courses::coin_hall(120), ModeId::coop, {Strength::hard});
  BotMatch together(courses::coin_hall(120), ModeId::coop, std::vector(4, Strength::hard));
  alone.play(90);
  together.play(90);
  ASSERT_TRUE(has_finished(alone) && has_finished(together));
  EXPECT_LT(together.world.tick, alone.world.tick * 0.6);
}

TEST(PlayingBot, RecoversFromShovesAndDeaths) {
  BotMatch match(courses::long_race(300, 20, true), ModeId::race, {Strength::hard});
  Random random{7};
  for (int second = 0; second < 180 && !has_finished(match); ++second) {
    match.play(1);
    Player& player = match.player();
    if (player.status != Status::alive) continue;
    player.body.velocity = {rules_1.run_speed * random.between(-1, 1), rules_1.bounce_speed};
    if (second == 8) player.body.position.y = -one_cell * 2;
  }
  EXPECT_TRUE(has_finished(match));
  EXPECT_GT(match.player().score.deaths, 0);
}

TEST(PlayingBot, TurnsAwayFromACoinThatSomebodyElseTakes) {
  BotMatch match(
      ascii_level({"o" + std::string(50, ' ') + "S" + std::string(40, ' ') + "o", std::string(93, '#')}),
      ModeId::coop, {Strength::hard});
  match.play(1);
  ASSERT_GT(match.player().body.position.x, 56_cells);
  match.world.shared_level_state.set({.thing = match.level->coins[1]});
  while (match.world.outcome == Outcome::open && match.world.tick < 20 * ticks_per_second) {
    match.tick();
    ASSERT_LT(match.player().body.position.x, 80_cells);
  }
  EXPECT_TRUE(has_finished(match));
}

TEST(PlayingBot, AsAGhostFliesToAFriend) {
  BotMatch match(courses::coin_hall(120), ModeId::coop, {Strength::hard});
  add_player(match.world, *match.level, 1, 1);
  match.player() = {.body = {.position = centre_of({5, 12})}, .status = Status::ghost};
  match.play(8);
  EXPECT_EQ(match.player().status, Status::alive);
}

TEST(PlayingBot, PicksUpASpilledCoin) {
  BotMatch match(ascii_level({"         S" + std::string(200, ' ') + "o", std::string(211, '#')}),
                 ModeId::rush, {Strength::hard});
  match.world.tick = 0;
  match.world.spilled.push_back({.to = centre_of({3, 3})});
  match.play(3);
  EXPECT_EQ(match.player().score.coins, 1);
}

TEST(PlayingBot, DodgesAnEnemyWhileItHasNowhereToGo) {
  BotMatch match(ascii_level({"#        ###",  //
                              "#  E   S #o#",  //
                              "############"}),
                 ModeId::coop, {Strength::hard});
  match.play(20);
  EXPECT_EQ(match.player().score.deaths, 0);
}

TEST(PlayingBot, StaysPutOnceTheRoundIsWon) {
  BotMatch match(ascii_level({"S                 o     ", "########################"}), ModeId::coop,
                 {Strength::hard});
  for (int tick = 0; tick < 8 * ticks_per_second; ++tick) match.tick();
  EXPECT_TRUE(has_finished(match));
  EXPECT_EQ(match.player().score.deaths, 0);
}

TEST(PlayingBot, PlaysOnThroughNewRoundsAndLevels) {
  BotMatch match(courses::long_race(100, 20), ModeId::race, {Strength::hard});
  match.play(5);
  for (const bool changes_level : {true, false}) {
    if (changes_level) match.level = std::make_shared<const Level>(courses::coin_hall(30));
    match.world = start_world(*match.level, ModeId::coop, 0);
    add_player(match.world, *match.level, 0, 0);
    match.play(30);
    EXPECT_TRUE(has_finished(match));
  }
}

TEST(PlayingBot, FinishesOnTheEffortOfOneBotInSixtyFour) {
  BotMatch match(courses::long_race(300, 60, true), ModeId::race, {Strength::hard});
  match.effort /= 64;
  match.play(120);
  EXPECT_TRUE(has_finished(match));
}

TEST(PlayingBot, RidesPlatformsOnTheEffortOfOneBotInSixtyFour) {
  BotMatch match(courses::two_shuttles(), ModeId::race, {Strength::hard});
  match.effort /= 64;
  match.play(120);
  EXPECT_TRUE(has_finished(match));
  EXPECT_EQ(match.player().score.deaths, 0);
}

TEST(PlayingBot, CrossesAWideFloorThatEnemiesPatrolFromEndToEnd) {
  BotMatch match(courses::enemy_floor(4000), ModeId::coop, {Strength::hard});
  match.effort /= 16;
  match.play(400);
  EXPECT_TRUE(has_finished(match));
}

// A rush ends by the clock, so there each bot must have kept collecting.
void expect_well_played(BotMatch& match) {
  match.play(300);
  ASSERT_THAT(match.world.outcome, testing::AnyOf(Outcome::won, Outcome::ranked));
  for (const PlayerSlot& slot : match.world.slots) {
    if (match.world.mode == ModeId::race) {
      EXPECT_EQ(slot.player.status, Status::finished);
    }
    if (match.world.mode == ModeId::rush) {
      EXPECT_GE(slot.player.score.coins, 10);
    }
  }
}

// Bots sit out a journey, and keeper has tests of its own.
struct StrongestBots : testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(StrongestBots, FinishEveryShippedLevelThatOffersTheMode) {
  const auto& [name, count] = GetParam();
  const ModeId mode = mode_named(name).value();
  int played = 0;
  for (const std::filesystem::path& file : shipped_levels()) {
    const LevelPtr level = load_level(file).level;
    if (std::ranges::count(offered_modes(*level), mode) == 0) continue;
    SCOPED_TRACE(file.filename());
    BotMatch match(*level, mode, std::vector(count, Strength::hard));
    expect_well_played(match);
    ++played;
  }
  EXPECT_GT(played, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, StrongestBots,
                         testing::Combine(testing::Values("coop", "race", "rush"), testing::Values(1, 4)));

}  // namespace
}  // namespace sidelong
