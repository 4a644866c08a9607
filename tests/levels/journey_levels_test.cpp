#include <map>

#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/bot/route.hpp"
#include "shared/import/catalogue.hpp"
#include "tests/levels/shipped.hpp"

namespace sidelong {
namespace {

constexpr Tick online_reaction_ticks = 40;

CatalogueEntry entry_of(const std::string& name) {
  for (const CatalogueSection& section : shipped_catalogue()) {
    for (const CatalogueEntry& entry : section.entries) {
      if (entry.file.stem() == name) return entry;
    }
  }
  throw Error("{} is not in the catalogue", name);
}

int deaths_in(const World& world) {
  int deaths = 0;
  for (const PlayerSlot& slot : world.slots) deaths += slot.player.score.deaths;
  return deaths;
}

World play_proof(const std::string& name, const WorldWatcher& watch = {}) {
  return play_together(*load_level(name).level, ModeId::journey, stored_proof(name, ModeId::journey), watch);
}

testing::AssertionResult waypoints_finish(const std::string& name, RouteOptions options) {
  const LoadedLevel loaded = load_level(name);
  options.names = loaded.thing_names;
  const std::filesystem::path file = loaded.files.front().parent_path() / "waypoints" / (name + ".txt");
  try {
    const Runs runs = find_route(*loaded.level, ModeId::journey, read_text_file(file, 1 << 20), options);
    if (is_proven(play_together(*loaded.level, ModeId::journey, runs))) return testing::AssertionSuccess();
    return testing::AssertionFailure() << name << ": the waypoints stop short of the goal";
  } catch (const Error& error) {
    return testing::AssertionFailure() << name << ": " << error.what();
  }
}

TEST(JourneyLevels, AreFinishedByTheirStoredProofsForTwoWithEveryMedalForTimeAndNoDeaths) {
  for (const std::string& name : offering(ModeId::journey)) {
    const World end = play_proof(name);
    EXPECT_EQ(end.slots.size(), 2) << name;
    EXPECT_EQ(end.outcome, Outcome::won) << name;
    EXPECT_EQ(deaths_in(end), 0) << name;
    const Tick par = entry_of(name).par_ticks;
    EXPECT_TRUE(par == 0 || end.tick <= par) << name << " takes " << end.tick << " ticks";
  }
}

TEST(JourneyLevels, HideThreeTreasuresThatAreNotNeeded) {
  for (const std::string& name : offering(ModeId::journey)) {
    EXPECT_EQ(load_level(name).level->coins.size(), 3) << name;
    int taken = 0;
    for (const PlayerSlot& slot : play_proof(name).slots) taken += slot.player.score.coins;
    EXPECT_LT(taken, 3) << name;
  }
}

TEST(JourneyLevels, AllowTheFirstPlayerToBeLateAtEveryStep) {
  for (const std::string& name : offering(ModeId::journey))
    EXPECT_TRUE(waypoints_finish(name, {.late = {online_reaction_ticks, 0}}));
}

TEST(JourneyLevels, AllowTheSecondPlayerToBeLateAtEveryStep) {
  for (const std::string& name : offering(ModeId::journey))
    EXPECT_TRUE(waypoints_finish(name, {.late = {0, online_reaction_ticks}}));
}

TEST(JourneyLevels, CanBeFinishedAloneUnlessMarkedForTwo) {
  for (const std::string& name : offering(ModeId::journey)) {
    if (entry_of(name).needs_two) continue;
    EXPECT_TRUE(waypoints_finish(name, {.is_alone = true}));
  }
}

}  // namespace
}  // namespace sidelong
