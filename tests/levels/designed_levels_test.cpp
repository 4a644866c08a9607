#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "shared/bot/bad_starts.hpp"
#include "shared/bot/solo_round.hpp"
#include "shared/bot/solve.hpp"
#include "tests/levels/shipped.hpp"
#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

using testing::IsEmpty;

std::vector<Keys> stored_solution(const std::string& name, ModeId mode) {
  return stored_proof(name, mode).at(0);
}

TEST(DesignedLevels, AreThreeOrMoreForEachMode) {
  for (const ModeId mode : all_modes) EXPECT_GE(offering(mode).size(), 3) << mode_of(mode).name;
}

TEST(DesignedLevels, InKeeperArenasALoneBearerCanReachEveryCoin) {
  for (const std::string& name : offering(ModeId::keeper)) {
    const Solution solution = solve(*load_level(name).level, ModeId::keeper);
    EXPECT_TRUE(solution.finishes) << name;
    EXPECT_THAT(solution.unreached, IsEmpty()) << name;
  }
}

TEST(DesignedLevels, LoadWithNoWarningsAndStartPlayersInTheClear) {
  for (const std::string& name : designed_levels()) {
    const LoadedLevel loaded = load_level(name);
    EXPECT_THAT(loaded.warnings, IsEmpty()) << name;
    EXPECT_THAT(find_bad_starts(*loaded.level), IsEmpty()) << name;
  }
}

TEST(DesignedLevels, TheFirstOfAllNamesEveryControlOnItsSigns) {
  std::string words;
  const LevelPtr first = load_level(shipped_levels().front()).level;
  for (const Sign& sign : first->signs) words += sign.text;
  for (const char* control : {"{left}", "{right}", "{jump}", "{down}", "{dash}", "{pin}"}) {
    EXPECT_THAT(words, testing::HasSubstr(control));
  }
}

TEST(DesignedLevels, RacesAreWonInThirtyToNinetySeconds) {
  for (const std::string& name : offering(ModeId::race)) {
    const Verdict verdict =
        judge_run(*load_level(name).level, ModeId::race, stored_solution(name, ModeId::race));
    EXPECT_TRUE(verdict.finishes) << name;
    EXPECT_GE(verdict.ticks, 30 * ticks_per_second) << name;
    EXPECT_LE(verdict.ticks, 90 * ticks_per_second) << name;
  }
}

TEST(DesignedLevels, ARaceNeverGoesSevenSecondsWithoutACheckpoint) {
  for (const std::string& name : offering(ModeId::race)) {
    SoloRun run(*load_level(name).level, ModeId::race);
    for (const Keys keys : stored_solution(name, ModeId::race)) run.hold(keys);
    Tick last = 0;
    for (const Event& event : run.events) {
      if (event.kind != EventKind::checkpoint && event.kind != EventKind::finish) continue;
      EXPECT_LT(event.tick - last, 7 * ticks_per_second) << name << " at x = " << event.position.x.floor();
      last = event.tick;
    }
    EXPECT_EQ(run.count(EventKind::finish), 1) << name;
  }
}

TEST(DesignedLevels, CoopAndRushSeatFourAndGiveUpEveryCoinWithoutADeath) {
  for (const ModeId mode : {ModeId::coop, ModeId::rush}) {
    for (const std::string& name : offering(mode)) {
      const LevelPtr level = load_level(name).level;
      EXPECT_EQ(level->spawns.size(), 4) << name;
      SoloRun run(*level, mode);
      for (const Keys keys : stored_solution(name, mode)) run.hold(keys);
      std::set<ThingId> taken;
      for (const Event& event : run.events) {
        if (event.kind == EventKind::coin) taken.insert(event.thing);
      }
      EXPECT_EQ(taken.size(), level->coins.size()) << name;
      EXPECT_EQ(run.count(EventKind::death), 0) << name;
      EXPECT_EQ(run.world.outcome, mode == ModeId::coop ? Outcome::won : Outcome::ranked) << name;
    }
  }
}

// The solution starts at the first spawn, so whoever can get back there can get to every coin.
TEST(DesignedLevels, InCoopEverySpawnAndCheckpointLeadsBackToTheFirstSpawn) {
  for (const std::string& name : offering(ModeId::coop)) {
    const LevelPtr level = load_level(name).level;
    const ThingId home = level->spawns.front();
    for (const Thing& start : level->things) {
      if (start.kind != ThingKind::checkpoint && start.kind != ThingKind::spawn) continue;
      Level way_back = *level;
      way_back.things[home].box = start.box;
      way_back.things.push_back({.kind = ThingKind::goal, .box = level->things[home].box});
      prepare_level(way_back);
      EXPECT_TRUE(solve(way_back, ModeId::race).finishes) << name << " from x = " << start.box.low.x.floor();
    }
  }
}

TEST(DesignedLevels, EightOrMoreAreBuiltAroundDepth) {
  const auto needs_depth = [](const std::string& name) {
    const LevelPtr level = load_level(name).level;
    const ModeId mode = default_mode(*level);
    if (mode_of(mode).keeps_together || mode == ModeId::keeper) return false;
    Level flat = *level;
    for (Layer& layer : flat.layers) layer.scale = {one_cell, one_cell};
    const Verdict verdict = judge_run(flat, mode, stored_solution(name, mode));
    return mode == ModeId::race ? !verdict.finishes : !verdict.coins_missed.empty();
  };
  EXPECT_GE(std::ranges::count_if(designed_levels(), needs_depth), 8);
}

TEST(DesignedLevels, TwoRushesGiveFewCoinsWithoutThePin) {
  for (const char* name : {"orchard", "geodes"}) {
    const LevelPtr level = load_level(name).level;
    const Solution solution = solve(*level, ModeId::rush, {.may_pin = false, .tries_hard = false});
    EXPECT_GT(solution.unreached.size(), level->coins.size() * 3 / 4) << name;
  }
}

class LevelThatNeedsThePin : public testing::TestWithParam<const char*> {};

TEST_P(LevelThatNeedsThePin, IsSolvedWithItAndNotWithout) {
  const LevelPtr level = load_level(GetParam()).level;
  EXPECT_TRUE(solve(*level, default_mode(*level), {.tries_hard = false}).finishes);
  EXPECT_FALSE(solve(*level, default_mode(*level), {.may_pin = false, .tries_hard = false}).finishes);
}

INSTANTIATE_TEST_SUITE_P(DesignedLevels, LevelThatNeedsThePin,
                         testing::Values("last-light", "windfall", "brambles", "gatecrash", "sawmill",
                                         "beanstalk", "long-shadows"));

}  // namespace
}  // namespace sidelong
